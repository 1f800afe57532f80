AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: The website of a CivBot league

Parameters:
  BotTable:
    Type: String
    Default: ""
    AllowedPattern: "[a-zA-Z0-9_.-]*"
    Description: The output TableName of the bot's stack. Without it the site has a table of its own, and no games.
    ConstraintDescription: must be empty, or the name of a DynamoDB table
  SiteGuildId:
    Type: String
    Default: ""
    AllowedPattern: "[0-9]{0,20}"
    Description: The id of the Discord server whose games the site shows.
    ConstraintDescription: must be empty, or the id (digits) of a Discord server
  DiscordApplicationId:
    Type: String
    Default: ""
    AllowedPattern: "[0-9]{0,20}"
    Description: The Application ID from Discord's developer portal, for signing in.
    ConstraintDescription: must be empty, or the Application ID (digits)
  ClientSecretParameter:
    Type: String
    Default: /civbot/discord-client-secret
    AllowedPattern: "/[a-zA-Z0-9_./-]+"
    Description: The name of the SSM SecureString that holds the application's client secret. Not the secret itself.
    ConstraintDescription: must be the name of an SSM parameter, beginning with a slash
  SteamKeyParameter:
    Type: String
    Default: /civbot/steam-api-key
    AllowedPattern: "/[a-zA-Z0-9_./-]+"
    Description: The name of the SSM SecureString that holds a Steam Web API key. It need not exist.
    ConstraintDescription: must be the name of an SSM parameter, beginning with a slash
  SiteUrl:
    Type: String
    Default: ""
    AllowedPattern: "(https?://[a-z0-9.:-]+)?"
    Description: Your own domain, if you put one in front of the site's API.
    ConstraintDescription: must be empty, or an address with no path such as https://civ.example.org
  OpenApi:
    Type: String
    Default: "false"
    AllowedValues: ["false", "true"]
    Description: Whether the JSON API shows the league's games and players to anyone, with no sign-in.
  DiscordInviteUrl:
    Type: String
    Default: ""
    AllowedPattern: "(https://[a-zA-Z0-9._/-]+)?"
    Description: An invitation to your Discord server, for the button on the first page.
    ConstraintDescription: must be empty, or an address such as https://discord.gg/example
  UploadsPerAddress:
    Type: Number
    Default: 10
    MinValue: 0
    Description: How many saves one address may upload in a day without signing in.
  AnonymousUploads:
    Type: Number
    Default: 300
    MinValue: 0
    Description: How many saves all addresses together may upload in a day without signing in.
  UploadsPerAccount:
    Type: Number
    Default: 50
    MinValue: 0
    Description: How many saves one signed-in account may upload to the inspector in a day.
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

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  StandsAlone: !Equals [!Ref BotTable, ""]
  HasOwnAddress: !Not [!Equals [!Ref SiteUrl, ""]]

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    Environment:
      Variables:
        TABLE_NAME: !If [StandsAlone, !Ref OwnTable, !Ref BotTable]
        BUCKET_NAME: !Ref Saves
        # Unset on AWS. `sam local` passes on only the variables that are named here.
        AWS_ENDPOINT_URL: !Ref AWS::NoValue

Resources:
  # Used until there is a BotTable. It stays after that, with its Steam links, and idle costs nothing.
  OwnTable:
    Type: AWS::DynamoDB::Table
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      TimeToLiveSpecification: { AttributeName: ttl, Enabled: true }

  # ---- Pages.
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
      # The site shares the account's Lambda concurrency with the bot.
      DefaultRouteSettings: { ThrottlingRateLimit: 25, ThrottlingBurstLimit: 50 }

  Integration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref Api
      IntegrationType: AWS_PROXY
      IntegrationUri: !GetAtt Site.Arn
      PayloadFormatVersion: "2.0"

  HomeRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /
      Target: !Sub integrations/${Integration}

  PagesRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref Api
      RouteKey: ANY /{proxy+}
      Target: !Sub integrations/${Integration}

  ApiPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Site
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*

  Site:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      CodeUri: ../../target/lambda/site
      # CPU comes with memory, and a long game's summary is megabytes of JSON.
      MemorySize: 1024
      Timeout: 10
      Role: !GetAtt SiteRole.Arn
      LoggingConfig: { LogFormat: JSON, LogGroup: !Ref SiteLogs }
      Environment:
        Variables:
          AWS_SDK_UA_APP_ID: Site
          ANONYMOUS_UPLOADS: !Ref AnonymousUploads
          DISCORD_APPLICATION_ID: !Ref DiscordApplicationId
          DISCORD_CLIENT_SECRET_PARAMETER: !Ref ClientSecretParameter
          DISCORD_INVITE_URL: !Ref DiscordInviteUrl
          DISCORD_URL: !Ref DiscordUrl
          SITE_GUILD_ID: !Ref SiteGuildId
          SITE_OPEN_API: !Ref OpenApi
          SITE_URL: !If [HasOwnAddress, !Ref SiteUrl, !GetAtt Api.ApiEndpoint]
          STEAM_API_KEY_PARAMETER: !Ref SteamKeyParameter
          UPLOADS_PER_ACCOUNT: !Ref UploadsPerAccount
          UPLOADS_PER_ADDRESS: !Ref UploadsPerAddress

  SiteLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /civbot/${AWS::StackName}/site
      RetentionInDays: !Ref LogRetentionDays

  SiteRole:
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
                Resource: !GetAtt SiteLogs.Arn
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                Resource: !Sub
                  - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}
                  - Name: !If [StandsAlone, !Ref OwnTable, !Ref BotTable]
              - Effect: Allow
                Action: ssm:GetParameter
                Resource:
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${ClientSecretParameter}
                  - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter${SteamKeyParameter}
              # The site signs uploads, but cannot read one.
              - Effect: Allow
                Action: s3:PutObject
                Resource: !Sub ${Saves.Arn}/incoming/*
              - Effect: Allow
                Action: s3:GetObject
                Resource:
                  - !Sub ${Saves.Arn}/inspected/*
                  - !Sub ${Saves.Arn}/summaries/*
              # Without this, S3 answers 403 for a missing object, not 404.
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Saves.Arn

  # ---- Saves: browser, bucket, queue, reader.

  Saves:
    Type: AWS::S3::Bucket
    # S3 tries the queue out as the bucket is made.
    DependsOn: ArrivalsPolicy
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      CorsConfiguration:
        CorsRules:
          - AllowedOrigins: [!If [HasOwnAddress, !Ref SiteUrl, !GetAtt Api.ApiEndpoint]]
            AllowedMethods: [PUT]
            AllowedHeaders: [content-type, if-none-match]
      LifecycleConfiguration:
        Rules:
          - { Prefix: incoming/, ExpirationInDays: 1, Status: Enabled }
          - { Prefix: inspected/, ExpirationInDays: 1, Status: Enabled }
      NotificationConfiguration:
        QueueConfigurations:
          - Event: s3:ObjectCreated:Put
            Queue: !GetAtt Arrivals.Arn
            Filter: { S3Key: { Rules: [{ Name: prefix, Value: incoming/ }] } }

  Arrivals:
    Type: AWS::SQS::Queue
    Properties:
      # These only matter when the reader fails. By the end, the page has said that the file is lost.
      VisibilityTimeout: 60
      MessageRetentionPeriod: 900

  ArrivalsPolicy:
    Type: AWS::SQS::QueuePolicy
    Properties:
      Queues: [!Ref Arrivals]
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: { Service: s3.amazonaws.com }
            Action: sqs:SendMessage
            Resource: !GetAtt Arrivals.Arn
            # Naming the bucket would make each wait for the other.
            Condition:
              StringEquals:
                aws:SourceAccount: !Ref AWS::AccountId

  SavesFromQueue:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref SaveReader
      EventSourceArn: !GetAtt Arrivals.Arn
      BatchSize: 1
      # So uploads cannot starve presses. A new account may not reserve concurrency, but may do this.
      ScalingConfig: { MaximumConcurrency: 2 }

  SaveReader:
    Type: AWS::Serverless::Function
    Metadata: { SkipBuild: true }
    Properties:
      CodeUri: ../../target/lambda/save-reader
      # A whole CPU.
      MemorySize: 1769
      Timeout: 30
      Role: !GetAtt SaveReaderRole.Arn
      LoggingConfig: { LogFormat: JSON, LogGroup: !Ref SaveReaderLogs }
      Environment:
        Variables:
          AWS_SDK_UA_APP_ID: SaveReader

  SaveReaderLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /civbot/${AWS::StackName}/save-reader
      RetentionInDays: !Ref LogRetentionDays

  SaveReaderRole:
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
                Resource: !GetAtt SaveReaderLogs.Arn
              - Effect: Allow
                Action: [sqs:DeleteMessage, sqs:GetQueueAttributes, sqs:ReceiveMessage]
                Resource: !GetAtt Arrivals.Arn
              - Effect: Allow
                Action:
                  - dynamodb:BatchGetItem
                  - dynamodb:DeleteItem
                  - dynamodb:PutItem
                  - dynamodb:Query
                Resource: !Sub
                  - arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${Name}
                  - Name: !If [StandsAlone, !Ref OwnTable, !Ref BotTable]
              - Effect: Allow
                Action: [s3:GetObject, s3:PutObject]
                Resource: !Sub ${Saves.Arn}/incoming/*
              - Effect: Allow
                Action: s3:PutObject
                Resource:
                  - !Sub ${Saves.Arn}/inspected/*
                  - !Sub ${Saves.Arn}/saves/*
                  - !Sub ${Saves.Arn}/summaries/*
              - Effect: Allow
                Action: s3:ListBucket
                Resource: !GetAtt Saves.Arn

  # ---- Alarms. Each is billed by the month, so there are none until someone would hear them.

  Alarms:
    Type: AWS::SNS::Topic
    Condition: HasAlarmEmail

  AlarmsByEmail:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref Alarms
      Protocol: email
      Endpoint: !Ref AlarmEmail

  FailedPagesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasAlarmEmail
    Properties:
      AlarmDescription: A page failed or was throttled. Read the log of the site function.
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

  FailedSavesAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: HasAlarmEmail
    Properties:
      AlarmDescription: Reading a save crashed or timed out. Read the log of the save-reader function.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref SaveReader }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanThreshold
      Threshold: 0
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  SiteUrl:
    Description: The site's address
    Value: !If [HasOwnAddress, !Ref SiteUrl, !GetAtt Api.ApiEndpoint]
  RedirectUrl:
    Description: Add this under OAuth2, Redirects in Discord's developer portal
    Value: !Sub
      - ${Url}/login/callback
      - Url: !If [HasOwnAddress, !Ref SiteUrl, !GetAtt Api.ApiEndpoint]
  BucketName:
    Value: !Ref Saves
  OwnTableName:
    Description: The table that the site uses without a BotTable
    Value: !Ref OwnTable
