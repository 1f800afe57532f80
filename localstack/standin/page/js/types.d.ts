// The shapes of the page's API. Ids are strings, as they do not fit a number.

interface View {
  version: number;
  now: number;
  can_skip: boolean;
  guild: { id: string; name: string; locale: string };
  me: string;
  channel: string | null;
  members: Member[];
  roles: Role[];
  channels: Channel[];
  messages: Message[];
  commands: Definition[];
  user_commands: Definition[];
  message_commands: Definition[];
  /** The channels that hold the game panel, the latest gathering and the member's latest game. */
  progress: {
    has_history: boolean;
    panel: string | null;
    gathering: string | null;
    game: string | null;
    gathered: boolean;
    finished: boolean;
    leaderboard: boolean;
  };
}

interface Member {
  id: string;
  name: string;
  locale: string;
  bot: boolean;
  generated: boolean;
  roles: string[];
  color: number | null;
}

interface Role {
  id: string;
  name: string;
  color: number;
  position: number;
}

interface Channel {
  id: string;
  type: number;
  name: string;
  topic?: string | null;
  parent_id: string | null;
  owner_id?: string;
  last_message_id: string | null;
  thread_metadata?: { archived: boolean; locked: boolean };
  can_send: boolean;
  can_delete: boolean;
  /** The messages here that notified the member. */
  pings: string[];
}

interface Message {
  id: string;
  author: { id: string; username: string; global_name: string | null; bot?: boolean };
  timestamp: string;
  edited_timestamp: string | null;
  flags: number;
  content: string;
  embeds: Embed[];
  /** Members' files. The bot's pictures show in its embeds. */
  attachments: Attachment[];
  components: { components: Control[] }[];
  interaction_metadata?: { name?: string; user: { id: string } };
  pings_me: boolean;
  can_delete: boolean;
  helper: "fill" | "pick" | null;
}

interface Attachment {
  filename: string;
  url?: string;
  size: number;
}

interface Embed {
  author?: { name: string; url?: string; icon_url?: string };
  title?: string;
  url?: string;
  description?: string;
  color?: number;
  fields?: { name: string; value: string; inline?: boolean }[];
  footer?: { text: string };
  timestamp?: string;
  image?: Picture;
  thumbnail?: Picture;
}

interface Picture {
  url: string;
  width?: number;
  height?: number;
  description?: string;
}

interface Emoji {
  id?: string | null;
  name?: string;
}

/** A button, menu, text input or file upload. */
interface Control {
  type: number;
  custom_id: string;
  disabled?: boolean;
  style?: number;
  label?: string;
  emoji?: Emoji;
  url?: string;
  placeholder?: string;
  options?: MenuOption[];
  default_values?: { id: string }[];
  channel_types?: number[];
  min_values?: number;
  max_values?: number;
  required?: boolean;
  value?: string;
  min_length?: number;
  max_length?: number;
  file_types?: string[];
}

interface MenuOption {
  label: string;
  value: string;
  description?: string;
  emoji?: Emoji;
  default?: boolean;
}

interface Modal {
  title: string;
  components: { label?: string; description?: string; content?: string; component?: Control }[];
}

type Translations = Record<string, string> | null;

interface Choice {
  name: string;
  name_localizations?: Translations;
  value: string | number | boolean;
}

/** A command, group, subcommand or option as registered. */
interface Definition {
  type: number;
  name: string;
  name_localizations?: Translations;
  description: string;
  description_localizations?: Translations;
  options?: Definition[];
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  file_types?: string[];
  channel_types?: number[];
}

/** A command that can be run, with its name in the member's language as `label`. */
interface Command {
  path: string;
  label: string;
  description: string;
  options: Definition[];
}

interface Outcome {
  kind?: number;
  /** Of an uploaded file. */
  id?: string;
  /** The request was turned down, and the bot never heard of it. */
  error?: string;
  /** The bot was asked and gave no usable answer. */
  failure?: string | null;
  modal?: Modal | null;
  choices?: Choice[] | null;
}

type Child = Node | string | null | undefined | false;
