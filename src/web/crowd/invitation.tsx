import type { VNode } from "preact";
import { useClient } from "../state/context.ts";
import { WhatsApp } from "../ui/WhatsApp.tsx";
import { language, t } from "../words/index.ts";
import { invitationLink } from "../words/languages.ts";
import { dayAndTimeIn } from "../words/times.ts";

/** Who invites and to whose room, in the inviter's language, which the link carries too. */
export function useInvitation(): { text: string; url: string } {
  const { room, code } = useClient();
  const { name, host, absent_host, plan } = room.details.value;
  const me = room.me.value;
  const owner = absent_host ?? host;
  const hostName = owner === me ? undefined : room.person(owner)?.name;
  const place = name
    ? `“${name}”`
    : hostName
      ? t("invite.roomOf", { name: hostName })
      : t("invite.myRoom");
  const text = t("invite.invitation", {
    inviter: room.person(me)?.name ?? t("common.someone"),
    place,
  });
  const when = plan && t("plan.invitation", { time: dayAndTimeIn(plan.at, plan.zone) });
  return {
    text: when ? `${when} ${text}` : text,
    url: invitationLink(code, language.value),
  };
}

export function WhatsAppButton(): VNode {
  const { text, url } = useInvitation();
  return <WhatsApp text={`${text} ${url}`}>{t("invite.sendOnWhatsApp")}</WhatsApp>;
}
