// The sheets of slow games, put together with what study does with a finished one.

import { TellMe } from "../calling/TellMe.tsx";
import { SlowGameSheet } from "../slow/SlowGameSheet.tsx";
import { SlowLobby } from "../slow/SlowLobby.tsx";
import { GameButtons } from "../study/entry.tsx";
import { openSheet } from "../ui/Sheet.tsx";

export function openSlowGame(game: number): void {
  openSheet(
    <SlowGameSheet
      key={game}
      game={game}
      onOpen={openSlowGame}
      GameButtons={GameButtons}
      whileWaiting={<TellMe />}
    />,
  );
}

export const openSlowLobby = (): void => openSheet(<SlowLobby onOpen={openSlowGame} />);
