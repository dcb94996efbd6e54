export const MEDALS = ["🥇", "🥈", "🥉"];
