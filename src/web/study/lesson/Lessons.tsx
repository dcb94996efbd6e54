import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Lazy } from "../../ui/Lazy.tsx";
import { Opener } from "../../ui/Opener.tsx";
import { t } from "../../words/index.ts";
import type { Opening } from "../activity.ts";
import { BoardCard } from "../BoardCard.tsx";
import { frameAfter } from "../engine/client.ts";
import { scrollToTop } from "../scrolling.ts";
import { Lesson } from "./Lesson.tsx";
import {
  firstLessonToDo,
  LESSON_NAMES,
  LESSONS,
  type LessonName,
  lessonsDone,
  noteLessonDone,
} from "./lessons.ts";

export function Lessons({ onPractise }: { onPractise: (opening: Opening) => void }): VNode {
  // `visit` lets a lesson be begun again.
  const [{ name, visit }, setOpen] = useState(() => ({ name: firstLessonToDo(), visit: 0 }));
  const [done, setDone] = useState(lessonsDone);
  const open = (chosen: LessonName): void => {
    setOpen({ name: chosen, visit: visit + 1 });
    scrollToTop();
  };
  const finish = (): void => {
    noteLessonDone(name);
    setDone([...done, name]);
  };
  const next = LESSON_NAMES[LESSON_NAMES.indexOf(name) + 1];
  return (
    <>
      <Lazy
        key={visit}
        load={() => Promise.all(LESSONS[name].map(({ moves }) => frameAfter(moves)))}
      >
        {(frames) => (
          <Lesson name={name} frames={frames} onFinish={finish}>
            <BoardCard label={t("lesson.finished")}>
              <h2>{t("lesson.finished")}</h2>
              <Button variant="primary" onClick={() => onPractise({ moves: "", colour: "kaala" })}>
                {t("lesson.nowPlay")}
              </Button>
              {next && (
                <Button onClick={() => open(next)}>
                  {t("lesson.nextLesson", { name: t(`lesson.name.${next}`) })}
                </Button>
              )}
            </BoardCard>
          </Lesson>
        )}
      </Lazy>
      <AllLessons done={done} onOpen={open} />
    </>
  );
}

function AllLessons(props: { done: unknown[]; onOpen: (name: LessonName) => void }): VNode {
  return (
    <section class="card">
      <h2>{t("lesson.allLessons")}</h2>
      <ol>
        {LESSON_NAMES.map((name) => (
          <Opener key={name} onClick={() => props.onOpen(name)}>
            <b class="grow">{t(`lesson.name.${name}`)}</b>
            {props.done.includes(name) && <small>✓ {t("lesson.done")}</small>}
          </Opener>
        ))}
      </ol>
    </section>
  );
}
