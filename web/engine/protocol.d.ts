// Written by `python3 build.py types`, from pkg/mineduel/api.

type None = Record<string, never>;

export type Call = {
  [Op in keyof Operations]: { op: Op; args: Operations[Op]["args"] };
}[keyof Operations];

export interface Operations {
  leave: { args: None; answer: null };
  to_game: { args: None; answer: null };
  dismiss: { args: { topic: string }; answer: null };
  cover: { args: { square: number }; answer: Array<number> };
  start: { args: { link: string }; answer: null };
  configure: { args: { changes: Record<string, unknown> }; answer: null };
  refresh: { args: None; answer: null };
  take_help: { args: { position: string }; answer: null };
  follow: { args: { link: string }; answer: null };
  open_board: { args: { content: string }; answer: null };
  import_data: { args: { size: number; content: string; agreed: boolean }; answer: null };
  past_games: { args: { page: number }; answer: PastGames };
  last_races: { args: None; answer: Array<string> };
  review_past: { args: { game: string }; answer: null };
  review_best: { args: { subject: string; rank: number }; answer: null };
  statistics: { args: None; answer: Statistics };
  clear_statistics: { args: None; answer: Statistics };
  choose: { args: { wishes: Record<string, string> }; answer: null };
  new: { args: None; answer: null };
  race: { args: { record: string }; answer: null };
  daily: { args: { game: "duel" | "classic" | null }; answer: null };
  past_daily: { args: { game: "duel" | "classic"; day: number }; answer: null };
  resume: { args: { game: string }; answer: null };
  daily_place: { args: { day: number | null }; answer: DailyPlace };
  rush: { args: None; answer: null };
  drill: { args: { pattern: "one" | "1-1" | "1-2-1" | "1-2" | "set" | "count" }; answer: null };
  syllabus: { args: None; answer: Syllabus };
  lesson: { args: { name: string; step: number }; answer: null };
  puzzles: { args: { kind: "mine" | "safe" | "wait" | "guess" | null }; answer: null };
  daily_puzzle: { args: { day: number }; answer: null };
  retry_mistake: { args: { record: string; moves: Array<number>; place: number }; answer: null };
  set_puzzle: { args: None; answer: null };
  invite: { args: { keys: KeyPair }; answer: null };
  proved: { args: { relay: string; refusal: string }; answer: null };
  set_terms: { args: { match: string; field: string; limit: number; bombs: string }; answer: null };
  paste_invitation: { args: { text: string }; answer: null };
  join: { args: { keys: KeyPair }; answer: null };
  decline: { args: None; answer: null };
  attend: { args: { match: string }; answer: null };
  resign: { args: { match: string }; answer: null };
  play_on: { args: { match: string }; answer: null };
  claim: { args: { match: string }; answer: null };
  walk_away: { args: { match: string }; answer: null };
  rematch: { args: { match: string }; answer: null };
  hear: { args: { match: string; relay: string; sender: string; text: string | null; live: boolean }; answer: null };
  connection: { args: { matches: Array<string>; relay: string; refusal: string }; answer: null };
  receipt: { args: { match: string; relay: string; serial: number; refusal: string }; answer: null };
  reconnect: { args: None; answer: null };
  play_here: { args: { match: string }; answer: null };
  gather: { args: None; answer: null };
  friends: { args: None; answer: Array<MatchRow> };
  move: { args: { gesture: "tap" | "dig" | "flag" | "chord"; square: number }; answer: null };
  bomb: { args: None; answer: null };
  computer: { args: None; answer: null };
  switch_tool: { args: None; answer: null };
  pause: { args: { paused: boolean }; answer: null };
  search: { args: None; answer: null };
  stop_search: { args: None; answer: null };
  dig_anyway: { args: { square: number }; answer: null };
  again: { args: None; answer: null };
  review: { args: None; answer: null };
  share: { args: None; answer: Array<Share> };
  find_lesson: { args: None; answer: null };
  step: { args: { index: number | null; playing: boolean }; answer: null };
  retry: { args: None; answer: null };
  give_answer: { args: None; answer: null };
  ask_coach: { args: None; answer: null };
  pose_again: { args: None; answer: null };
  play_board: { args: None; answer: null };
  seek_puzzle: { args: None; answer: null };
  edit: { args: None; answer: null };
  begin_rush: { args: None; answer: null };
  look_again: { args: { place: number }; answer: null };
  begin_drill: { args: None; answer: null };
  pick_brush: { args: { brush: string }; answer: null };
  set_up: { args: { cols: number | null; rows: number | null; mines: number | null; kind: "mine" | "safe" | "wait" | "guess" | null }; answer: null };
  clear_field: { args: None; answer: null };
  finish_editing: { args: None; answer: null };
  react: { args: { reaction: "hello" | "good" | "wow" | "oops" }; answer: null };
  hint: { args: { question: Question }; answer: Advice };
  chances: { args: { question: Question }; answer: Chances };
  grade: { args: { game: Reviewed; shown: number | null; done: string }; answer: Array<Graded> };
  sum_up: { args: { game: Reviewed; marks: Array<Marks> }; answer: Summary };
  speed: { args: { record: string }; answer: Speed };
  speed_trends: { args: { records: Array<string> }; answer: Array<Trend> };
  foresee: { args: { tab: Record<string, unknown>; gesture: "tap" | "dig" | "flag" | "chord"; square: number }; answer: Foresight };
}

export interface PastGames {
  entries: Array<Entry>;
  page: number;
  pages: number;
  limits: Message;
}

export interface Statistics {
  cards: Array<Card>;
  listings: Array<Listing>;
}

export interface DailyPlace {
  day: number;
  today: number;
  title: Message;
  streak: number;
  lines: Array<Message>;
  rows: Array<DailyRow>;
  share: Share | null;
  weekday: number;
  month: Array<Day>;
  earlier: number | null;
  later: number | null;
}

export interface Syllabus {
  rating: Message;
  puzzles: Array<Offer>;
  parts: Array<Part>;
  next: Offer | null;
  rush: Message;
}

export interface KeyPair {
  secret: string;
  public: string;
}

export interface MatchRow {
  match: string;
  name: Message;
  lines: Array<Message>;
  scores: Array<number>;
  seat: number | null;
  turn: boolean;
  waits: boolean;
  call: Call;
  offers: Array<Offer>;
}

export interface Share {
  kind: string;
  title: Message;
  about: Message;
  text: Array<Message>;
  picture: string;
  link: string;
  signed: boolean;
  spoils: boolean;
}

export interface Question {
  position: string;
  game: "duel" | "classic";
  flags: Array<number>;
  near: number;
}

export interface Advice {
  square: number;
  because: Array<number>;
  nudge: Array<Message>;
  text: Array<Message>;
  mines: Array<number>;
  safe: Array<number>;
  area: Array<number>;
}

export interface Chances {
  percents: Array<number | null>;
  plain: Array<number>;
  key: Array<Message>;
}

export interface Reviewed {
  record: string;
  people: Array<number>;
}

export interface Graded {
  index: number;
  label: Message;
  text: Array<Message>;
  better: number | null;
  because: Array<number>;
  mines: Array<number>;
  flooded: Array<number>;
  area: Array<number>;
  outlook: number | null;
  mistake: boolean;
  revisit: boolean;
  marks: Marks;
}

export interface Marks {
  side: number;
  grade: "note" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  chance: number;
  loss: number;
  hit: boolean;
  before: number;
  after: number;
}

export interface Summary {
  sides: Array<SideSummary>;
  points: Array<TurningPoint>;
  note: Message | null;
  offer: Offer | null;
}

export interface Speed {
  verdict: Message;
  drill: Offer;
  race: Offer | null;
  parts: Array<Slice>;
  stalls: Array<Stall>;
  heat: Array<number>;
  mines: Array<number>;
  pace: Array<number>;
  fastest: Message;
  clicks: Array<Count>;
}

export interface Trend {
  name: Message;
  times: Array<number>;
  latest: Message;
  drill: Offer;
}

export interface Foresight {
  pressed: Array<number>;
  cells: string | null;
}

export interface Page {
  tab: unknown;
  stored: Record<string, string | number>;
  unsaved: Record<string, string>;
  held: Array<string> | null;
  embedded: boolean;
  parameters: Record<string, string>;
  relays: string;
  holds: Array<string>;
  now: number;
  clock: number;
  seed: string;
  secret: string;
}

export interface Reply {
  tab: unknown;
  game: string;
  screen: Screen;
  events: Array<Happening | Report>;
  trouble: Message | null;
  wake: number;
  wiring: Wiring | null;
  settings: Settings;
  address: Record<string, string> | null;
  link: string;
  writes: Array<Write>;
  withheld: Record<string, string>;
  persist: boolean;
  reads: Array<string>;
  answer: unknown;
}

export interface Refused {
  kind: "input" | "illegal" | "newer" | "consent" | "numpy" | "fault";
  message: Message;
}

export interface Wanted {
  keys: Array<string>;
  survey: boolean;
}

export interface Catalog {
  blanks: Array<Blank>;
  parts: Array<string>;
  addressed: Array<string>;
  menus: Array<Menu>;
  custom: string;
  relays: string;
  levels: Array<string>;
  settings: Settings;
  keys: Keys;
  exportVersion: number;
  exportFormat: string;
  largestExport: number;
  largestBoard: number;
  longestName: number;
}

export interface Entry {
  standing: Array<Message>;
  about: Message;
  call: Call;
}

export interface Message {
  id: string;
  args: Record<string, string | number | Message>;
}

export interface Card {
  name: Message;
  figures: Array<Figure>;
  bests: Array<BestTime>;
  times: Array<number>;
  caption: Message | null;
}

export interface Listing {
  heads: Array<Message>;
  rows: Array<Row>;
}

export interface DailyRow {
  kind: string;
  title: Message;
  about: Message;
  stage: string;
  level: string | null;
  usual: boolean;
  call: Call;
}

export interface Day {
  day: number;
  date: number;
  stages: Array<string> | null;
}

export interface Offer {
  label: Message;
  call: Call;
}

export interface Part {
  title: Message;
  lessons: Array<LessonEntry>;
}

export interface SideSummary {
  accuracy: Message;
  text: Array<Message>;
}

export interface TurningPoint {
  index: number;
  side: number;
  text: Array<Message>;
}

export interface Slice {
  name: Message;
  ms: number;
  time: Message;
  share: number;
}

export interface Stall {
  index: number;
  title: Message;
  text: Array<Message>;
  square: number | null;
  because: Array<number>;
  mines: Array<number>;
}

export interface Count {
  name: Message;
  value: number;
}

export interface Screen {
  id: string;
  phase: "play" | "wait" | "over";
  may: Array<"move" | "flag" | "chord" | "bomb" | "hint" | "pause" | "review" | "share" | "leave" | "choose" | "invite">;
  chip: Array<Message>;
  helpPage: "duel" | "classic";
  board: Board;
  bar: Bar;
  bomb: Bomb | null;
  question: Question | null;
  notices: Array<Notice>;
  next: Next | null;
  panel: PlayPanel | MatchPanel | ReviewPanel | StudyPanel | RushPanel | EditorPanel;
  home: Home;
}

export interface Happening {
  type: "mine" | "safe" | "miss" | "flood" | "blast" | "bomb" | "flag" | "nothing" | "turn" | "best" | "won" | "lost" | "drawn";
  speech: Array<Message>;
  square: number | null;
  found: Array<number>;
  side: number;
  run: number;
  byRival: boolean;
}

export interface Report {
  type: "start" | "end" | "solved";
  detail: Record<string, unknown>;
}

export interface Wiring {
  matches: Array<string>;
  wires: Array<Wire>;
  trial: Trial | null;
  attempt: number;
}

export interface Settings {
  firstName: string;
  secondName: string;
  ownName: string;
  language: string;
  theme: "auto" | "light" | "dark";
  pace: number;
  hold: number;
  sound: boolean;
  upright: boolean;
  squareSize: number;
  questionMarks: boolean;
  keys: Record<string, string>;
  vibrate: boolean;
  dim: boolean;
  pointerKeys: boolean;
  helpForTwo: boolean;
  talk: boolean;
  notify: boolean;
  ghost: "off" | "best" | "replay";
  raced: Record<string, Array<number>>;
  explained: Array<string>;
  custom: string;
  usual: Record<string, string>;
  first: Record<string, number>;
}

export interface Write {
  key: string;
  text: string | null;
  after: Array<string>;
}

export interface Blank {
  wishes: Record<string, string>;
  screen: Screen;
}

export interface Menu {
  part: string;
  key: string;
  when: Record<string, string>;
  label: Message;
  default: string;
  options: Array<Option>;
}

export interface Keys {
  family: string;
  prefix: string;
  settings: string;
  game: string;
  past: string;
  clock: string;
  match: string;
}

export interface Figure {
  name: Message;
  value: Message;
}

export interface BestTime {
  text: Message;
  call: Call | null;
}

export interface Row {
  name: Message;
  counts: Array<number>;
}

export interface LessonEntry {
  offer: Offer;
  done: boolean;
}

export interface Board {
  cols: number;
  rows: number;
  cells: string;
  satisfied: string;
  last: Array<number>;
  trail: Array<number>;
  pending: Array<number>;
  area: Array<number>;
  craters: Array<number>;
  ripples: boolean;
  turn: number;
  side: number | null;
}

export interface Bar {
  headline: Message;
  goal: Message | null;
  seats: Array<Seat>;
  left: number;
  best: Message | null;
  clock: Clock;
  ghost: Ghost | null;
}

export interface Bomb {
  inHand: boolean;
  square: number | null;
}

export interface Notice {
  topic: string;
  text: Array<Message>;
  offer: Offer | null;
  progress: number | null;
  standing: boolean;
}

export interface Next {
  call: Call;
  ms: number;
}

export interface PlayPanel {
  tips: Array<Message>;
  log: Log | null;
  result: ResultCard | null;
  kind: "play";
  tools: Array<"move" | "flag" | "chord" | "bomb" | "hint" | "pause" | "review" | "share" | "leave" | "choose" | "invite">;
  flagging: boolean;
  paused: boolean;
  offer: Offer | null;
  talk: Message | null;
}

export interface MatchPanel {
  tips: Array<Message>;
  log: Log | null;
  result: ResultCard | null;
  kind: "match";
  match: string;
  seat: number | null;
  resign: Offer | null;
  claim: Offer | null;
  reactions: Array<Offer>;
}

export interface ReviewPanel {
  kind: "review";
  game: Reviewed;
  index: number;
  summary: Summary | null;
  moves: number;
  playing: boolean;
  place: Array<Message>;
  retry: Message;
  names: Array<Message>;
  graphed: boolean;
  timed: boolean;
  final: number | null;
}

export interface StudyPanel {
  kind: "study";
  daily: boolean;
  prompt: Message | null;
  remark: Array<Message>;
  tone: "plain" | "right" | "wrong";
  because: Array<number>;
  starred: Array<number>;
  onward: Offer | null;
  offers: Array<Offer>;
}

export interface RushPanel {
  kind: "rush";
  score: number;
  lives: Array<boolean>;
  text: Array<Message>;
  onward: Offer | null;
  missed: Array<Offer>;
}

export interface EditorPanel {
  kind: "editor";
  brush: string;
  brushes: string;
  mines: number | null;
  task: "mine" | "safe" | "wait" | "guess" | null;
  tasks: Array<Option>;
}

export interface Home {
  depth: number;
  draft: Record<string, string>;
  daily: Message;
  dailyPlayed: boolean;
  stars: Record<string, number>;
  rating: number;
  stake: Message | null;
  previous: string | null;
  invites: boolean;
  friends: Friends | null;
  idle: boolean;
}

export interface Wire {
  match: string;
  seizures: number;
  rereads: number;
  kind: number;
  relays: Array<string>;
  secret: string;
  public: string;
  peer: string;
  post: Post | null;
  after: string;
}

export interface Trial {
  attempt: number;
  kind: number;
  relays: Array<string>;
}

export interface Option {
  value: string;
  label: Message;
  about: Message | null;
}

export interface Seat {
  name: Message;
  score: number;
  needed: number | null;
  raised: boolean;
  note: Message | null;
  absent: boolean;
  face: Face | null;
  bomb: "held" | "ready" | "thrown" | null;
}

export interface Clock {
  ms: number;
  running: boolean;
  shown: boolean;
  limit: number;
}

export interface Ghost {
  times: Array<number>;
  steps: number;
  own: number;
}

export interface Log {
  title: Message;
  lines: Array<Line>;
}

export interface ResultCard {
  title: Message;
  tone: "best" | "won" | "lost" | "drawn";
  lines: Array<Message>;
  measures: Array<Message>;
  again: Offer | null;
  onward: Offer | null;
  climbs: boolean;
  stars: number | null;
  lesson: Offer | null;
  share: Message;
}

export interface Friends {
  sheet: Invited | Inviting | null;
  waiting: Array<string>;
  turns: Array<Summons>;
}

export interface Post {
  serial: number;
  to: string;
  text: string;
  topic: string;
  at: number;
  expires: number;
  via: Array<string>;
  urgent: boolean;
  farewell: string;
}

export interface Face {
  level: string;
  mood: "calm" | "thinking" | "pleased" | "worried" | "beaten";
}

export interface Line {
  side: number | null;
  text: Message;
}

export interface Invited {
  kind: "join";
  says: Array<Message>;
  privacy: Message;
}

export interface Inviting {
  kind: "invite";
  match: string;
  link: string;
  says: Array<Message>;
  retry: Offer | null;
  privacy: Message;
  field: string;
  fields: Array<Option>;
  limit: string;
  limits: Array<Option>;
  bombs: string;
  bombOptions: Array<Option>;
}

export interface Summons {
  match: string;
  text: Message;
}
