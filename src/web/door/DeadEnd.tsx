import type { ComponentChildren, VNode } from "preact";
import { CoverPage } from "../ui/CoverPage.tsx";
import { t } from "../words/index.ts";
import { MakeRoom } from "./MakeRoom.tsx";

interface Props {
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** A link that leads nowhere, and the ways on from there. */
export function DeadEnd({ title, text, children }: Props): VNode {
  return (
    <CoverPage>
      <section class="card">
        <h2>{title}</h2>
        <p>{text}</p>
        {children}
        <MakeRoom />
        <a class="button plain" href="/">
          {t("common.home")}
        </a>
      </section>
    </CoverPage>
  );
}
