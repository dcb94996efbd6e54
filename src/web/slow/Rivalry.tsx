import type { VNode } from "preact";
import { useAnswer } from "../state/answers.ts";
import { useClient } from "../state/context.ts";
import { namesIn } from "../state/names.ts";
import { resultTitle } from "../state/narration.ts";
import { Button } from "../ui/Button.tsx";
import { Opener } from "../ui/Opener.tsx";
import type { PersonId } from "../wire/types.ts";
import { t } from "../words/index.ts";
import { gameWith, type OpenSlowGame, playWith } from "./games.ts";

/** For a person's sheet: the reader's record against them, and a slow game with them. */
export function Rivalry({ id, onOpen }: { id: PersonId; onOpen: OpenSlowGame }): VNode | null {
  const client = useClient();
  const { room } = client;
  const person = room.person(id);
  const record = useAnswer({ type: "rivalry", person: id }, person?.games);
  if (id === room.me.value) return null;
  return (
    <>
      {record?.person === id && record.wins + record.draws + record.losses > 0 && (
        <section class="card">
          <h2>
            {t("slow.record", { wins: record.wins, draws: record.draws, losses: record.losses })}
          </h2>
          <ol>
            {record.games.map((past) => (
              <Opener key={past.result.game} onClick={() => onOpen(past.result.game)}>
                <span class="grow">{resultTitle(past.result, namesIn(past))}</span>
                <b>
                  {past.gotis.kaala}–{past.gotis.safed}
                </b>
              </Opener>
            ))}
          </ol>
        </section>
      )}
      {!person?.removed && (
        <Button onClick={() => playWith(client, id, onOpen)}>
          {gameWith(room, id) ? t("slow.openOurGame") : t("slow.challenge")}
        </Button>
      )}
    </>
  );
}
