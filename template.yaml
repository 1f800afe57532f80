AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: CivBot, a Discord bot that runs a Civilization V league

Parameters:
  DiscordApplicationId:
    Type: String
    AllowedPattern: "[0-9]{1,20}"
    Description: The Application ID from General Information in Discord's developer portal.
    ConstraintDescription: must be the Application ID (digits) from Discord's developer portal
  DiscordPublicKey:
    Type: String
    AllowedPattern: "[0-9a-fA-F]{64}"
    Description: The Public Key from the same page.
    ConstraintDescription: must be the Public Key (64 hex digits) from Discord's developer portal
  BotTokenParameter:
    Type: String
    Default: /civbot/discord-bot-token
    AllowedPattern: "/[a-zA-Z0-9_./-]+"
    Description: The name of the SSM SecureString that holds the bot token. Not the token itself.
    ConstraintDescription: must be the name of an SSM parameter, beginning with a slash
  SavesBucket:
    Type: String
    Default: ""
    AllowedPattern: "[a-z0-9.-]*"
    Description: The output BucketName of the site's stack, once there is one. Saves sent in Discord need it.
    ConstraintDescription: must be empty, or the name of an S3 bucket
  AlarmEmail:
    Type: String
    Default: ""
    Description: Where to send alarms. AWS first asks that address to confirm.
  Architecture:
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
    Description: Must match the build. arm64 is untested, and needs `cargo build-functions --arm64`.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [7, 14, 30, 90, 180, 365]
  DiscordUrl:
    Type: String
    Default: https://discord.com
    Description: For development only, to use the stand-in.
  DiscordCdnUrl:
    Type: String
    Default: https://cdn.discordapp.com
    Description: For development only, to use the stand-in.

Conditions:
  HasSavesBucket: !Not [!Equals [!Ref SavesBucket, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    Environment:
      Variables:
        TABLE_NAME: !Ref Table
        # Unset on AWS. `sam local` passes on only the variables that are named here.
        AWS_ENDPOINT_URL: !Ref AWS::NoValue

Resources:
  # ---- The league's data. A test holds this to shared/store/src/table.rs.

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
        - { AttributeName: duty, AttributeType: S }
        - { AttributeName: due, AttributeType: "N" }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      GlobalSecondaryIndexes:
        - IndexName: duties
          KeySchema:
            - { AttributeName: duty, KeyType: HASH }
            - { AttributeName: due, KeyType: RANGE }
          Projection: { ProjectionType: KEYS_ONLY }
      TimeToLiveSpecification: { AttributeName: ttl, Enabled: true }
      StreamSpecification: { StreamViewType: NEW_IMAGE }
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }

  # ---- Discord's requests.
  # `sam local` finds the routes only if they stand before the functions.

  Api:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Ref AWS::StackName
      ProtocolType: HTTP

  Stage:
    Type: AWS::ApiGatewayV2::Stage
    Properties:
      ApiId: !Ref Api
      StageName: $default
      AutoDeploy: true
      # Far above any league's need; it bounds the bill for a flood.
      DefaultRouteSettings: { ThrottlingRateLimit: 100, ThrottlingBurstLimit: 200 }

  Integration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt Interactions.Arn
      PayloadFormatVersion: "2.0"

  InteractionsRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /interactions
      Target: !Sub integrations/${Integration}

  EventsRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: POST /events
      Target: !Sub integrations/${Integration}

  SteamRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: GET /steam/{app}/{lobby}/{user}
      Target: !Sub integrations/${Integration}

  ApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Interactions
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  Interactions:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      CodeUri: target/lambda/interactions
      # It needs little memory, but CPU comes with it, and a cold start must fit in Discord's 3 s.
      MemorySize: 1024
      Timeout: 5
      Role: !GetAtt InteractionsRole.Arn
      LoggingConfig: { LogFormat: JSON, LogGroup: !Ref InteractionsLogs }
      Environment:
        Variables:
          # Names the caller in CloudTrail, and in the check of these policies.
          AWS_SDK_UA_APP_ID: Interactions
          DISCORD_PUBLIC_KEY: !Ref DiscordPublicKey

  InteractionsLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /civbot/${AWS::StackName}/interactions
      RetentionInDays: !Ref LogRetentionDays

  # The roles are written out, because SAM's own would reach every log group and queue.
  InteractionsRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt InteractionsLogs.Arn
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                Resource: !GetAtt Table.Arn

  # ---- Jobs: table, stream, worker, queue, worker again.

  Worker:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      CodeUri: target/lambda/worker
      # Room to replay a long season and to draw pictures. It must end before the sweep, after five
      # minutes, takes its job for lost. Most of its time goes on waiting, which is billed by memory.
      MemorySize: 512
      Timeout: 180
      Role: !GetAtt WorkerRole.Arn
      # Lambda's own lines on each run that went well would be nearly all of the log.
      LoggingConfig: { LogFormat: JSON, LogGroup: !Ref WorkerLogs, SystemLogLevel: WARN }
      Environment:
        Variables:
          AWS_SDK_UA_APP_ID: Worker
          BUCKET_NAME: !Ref SavesBucket
          DISCORD_APPLICATION_ID: !Ref DiscordApplicationId
          DISCORD_BOT_TOKEN_PARAMETER: !Ref BotTokenParameter
          DISCORD_CDN_URL: !Ref DiscordCdnUrl
          DISCORD_URL: !Ref DiscordUrl
          FAILED_JOBS_QUEUE_URL: !Ref FailedJobs
          JOBS_QUEUE_URL: !Ref Jobs
          SCHEDULER_ROLE_ARN: !GetAtt SchedulerRole.Arn
          SCHEDULE_GROUP: !Ref Schedules
          TIMERS_ARN: !GetAtt Timers.Arn

  JobsFromStream:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Worker
      EventSourceArn: !GetAtt Table.StreamArn
      StartingPosition: TRIM_HORIZON
      BatchSize: 25
      FunctionResponseTypes: [ReportBatchItemFailures]
      FilterCriteria:
        Filters:
          - Pattern: '{"eventName":["INSERT","MODIFY"],"dynamodb":{"NewImage":{"duty":{"S":["job","failed"]}}}}'
      # A bad record holds up every server on its shard. The sweep finds what is dropped here.
      MaximumRetryAttempts: 5
      DestinationConfig:
        OnFailure: { Destination: !GetAtt FailedJobs.Arn }

  JobsFromQueue:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref Worker
      EventSourceArn: !GetAtt Jobs.Arn
      BatchSize: 10
      FunctionResponseTypes: [ReportBatchItemFailures]
      # Leaves room for presses in a new account, which may run only ten functions at once.
      ScalingConfig: { MaximumConcurrency: 4 }

  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      # A job retries through its row, so these only matter when the worker crashes. Two tries
      # begin in the five minutes after which the sweep replaces the ticket, and so raise the alarm.
      VisibilityTimeout: 195
      RedrivePolicy: { deadLetterTargetArn: !GetAtt FailedJobs.Arn, maxReceiveCount: 2 }

  FailedJobs:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600 # 14 days, the longest

  WorkerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /civbot/${AWS::StackName}/worker
      RetentionInDays: !Ref LogRetentionDays

  WorkerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt WorkerLogs.Arn
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:BatchWriteItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                  - dynamodb:UpdateItem
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !GetAtt Table.StreamArn
              - Effect: Allow
                Action: dynamodb:ListStreams
                Resource: !Sub ${Table.Arn}/stream/*
              - Effect: Allow
                Action: [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage]
                Resource: !GetAtt Jobs.Arn
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: [!GetAtt Jobs.Arn, !GetAtt FailedJobs.Arn]
              - Effect: Allow
                Action: scheduler:CreateSchedule
                Resource: !Sub arn:${AWS::Partition}:scheduler:${AWS::Region}:${AWS::AccountId}:schedule/${Schedules}/*
              - Effect: Allow
                Action: iam:PassRole
                Resource: !GetAtt SchedulerRole.Arn
              - Effect: Allow
                Action: ssm:GetParameter
                Resource: !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${BotTokenParameter}

  # The site's stack needs this one's table, so its bucket comes as a name in a later deploy.
  # The worker hands files in and draws from summaries, but cannot read a save.
  WorkerSavesPolicy:
    Type: AWS::IAM::Policy
    Condition: HasSavesBucket
    Properties:
      PolicyName: saves
      Roles: [!Ref WorkerRole]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: s3:PutObject
            Resource: !Sub arn:${AWS::Partition}:s3:::${SavesBucket}/incoming/*
          - Effect: Allow
            Action: s3:GetObject
            Resource: !Sub arn:${AWS::Partition}:s3:::${SavesBucket}/summaries/*
          # For the saves that no game lists any more.
          - Effect: Allow
            Action: s3:DeleteObject
            Resource:
              - !Sub arn:${AWS::Partition}:s3:::${SavesBucket}/saves/*
              - !Sub arn:${AWS::Partition}:s3:::${SavesBucket}/summaries/*
          # Without this, S3 answers 403 for a missing object, not 404.
          - Effect: Allow
            Action: s3:ListBucket
            Resource: !Sub arn:${AWS::Partition}:s3:::${SavesBucket}

  # ---- Time: the sweep, and the one-shots that the worker makes.

  Timers:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      CodeUri: target/lambda/timers
      MemorySize: 256
      Timeout: 120
      Role: !GetAtt TimersRole.Arn
      LoggingConfig: { LogFormat: JSON, LogGroup: !Ref TimersLogs, SystemLogLevel: WARN }
      # An event that Lambda has tried three times raises the alarm there.
      DeadLetterQueue: { Type: SQS, TargetArn: !GetAtt FailedJobs.Arn }
      Environment:
        Variables:
          AWS_SDK_UA_APP_ID: Timers

  Schedules:
    Type: AWS::Scheduler::ScheduleGroup
    Properties:
      Name: !Ref AWS::StackName

  Sweep:
    Type: AWS::Scheduler::Schedule
    Properties:
      Name: sweep
      GroupName: !Ref Schedules
      ScheduleExpression: rate(5 minutes)
      FlexibleTimeWindow: { Mode: "OFF" }
      Target:
        Arn: !GetAtt Timers.Arn
        RoleArn: !GetAtt SchedulerRole.Arn
        Input: '{"ring":"sweep","v":2}'
        # The next sweep is the retry.
        RetryPolicy: { MaximumRetryAttempts: 0 }

  SchedulerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: scheduler.amazonaws.com }
            Action: sts:AssumeRole
            Condition:
              StringEquals:
                aws:SourceAccount: !Ref AWS::AccountId
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: lambda:InvokeFunction
                Resource: !GetAtt Timers.Arn

  TimersLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /civbot/${AWS::StackName}/timers
      RetentionInDays: !Ref LogRetentionDays

  TimersRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: lambda.amazonaws.com }
            Action: sts:AssumeRole
      Policies:
        - PolicyName: own-resources
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt TimersLogs.Arn
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:BatchWriteItem
                  - dynamodb:DeleteItem
                  - dynamodb:GetItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                  - dynamodb:UpdateItem
                Resource: !GetAtt Table.Arn
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub ${Table.Arn}/index/duties
              - Effect: Allow
                Action: sqs:SendMessage
                Resource: !GetAtt FailedJobs.Arn

  # ---- Alarms. Each is billed by the month, so those on answers wait until someone would hear them.

  Alarms:
    Type: AWS::SNS::Topic

  AlarmsByEmail:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref Alarms
      Protocol: email
      Endpoint: !Ref AlarmEmail

  FailedJobsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: !Sub A job or a timer was given up. Run `civbot doctor --stack ${AWS::StackName}`.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt FailedJobs.QueueName }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  SlowAnswersAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasAlarmEmail
    Properties:
      AlarmDescription: An answer took over 2 s of Discord's 3. Read the log of the interactions function.
      Namespace: AWS/ApiGateway
      MetricName: Latency
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 2000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FailedAnswersAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasAlarmEmail
    Properties:
      AlarmDescription: !Sub A request crashed or was throttled. Run `civbot doctor --stack ${AWS::StackName}`.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

# `civbot --stack` knows the stack by these.
Outputs:
  BotUrl:
    Description: Where Discord reaches the bot
    Value: !GetAtt Api.ApiEndpoint
  TableName:
    Value: !Ref Table
  SavesBucket:
    Condition: HasSavesBucket
    Value: !Ref SavesBucket
  FailedJobsQueueUrl:
    Value: !Ref FailedJobs
  InteractionsFunction:
    Value: !Ref Interactions
  WorkerFunction:
    Value: !Ref Worker
  TimersFunction:
    Value: !Ref Timers
  DiscordApplicationId:
    Value: !Ref DiscordApplicationId
  DiscordPublicKey:
    Value: !Ref DiscordPublicKey
  DiscordUrl:
    Value: !Ref DiscordUrl
  BotTokenParameter:
    Value: !Ref BotTokenParameter
