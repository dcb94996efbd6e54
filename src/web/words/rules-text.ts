export interface RulesText {
  title: string;
  intro: string;
  play: { title: string; steps: string[] };
  captions: { start: string; before: string; after: string; corner: string };
  room: { title: string; steps: string[] };
  points: { title: string; rows: [result: string, points: number][]; note: string };
  tips: { title: string; steps: string[] };
  houseRules: { title: string; intro: string; steps: string[] };
  questions: { title: string; answers: [question: string, answer: string][] };
  playNow: string;
}
