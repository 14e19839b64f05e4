// Friends: the ways to play with another person.

import { html, nothing } from "lit-html";
import { t } from "../platform/words.js";
import { icon } from "../screens/parts.js";
import { chooseFor } from "../state/actions.js";
import { invite } from "../state/distance.js";
import { uncover } from "../state/places.js";
import { state } from "../state/state.js";
import { badge, tile } from "./parts.js";

function inviting() {
  const parts = {
    picture: badge("invite"),
    title: t("friends-invite"),
    about: t("friends-about"),
    end: icon("on"),
  };
  const run = () => {
    uncover();
    return invite();
  };
  return tile(parts, run, { action: "invite", loud: true });
}

export const friends = () => html`
  <div class="columns">
    ${state.screen.home.invites ? inviting() : nothing}
    ${tile({ picture: badge("friends"), title: t("friends-here"), about: t("about-friend"), end: icon("on") }, () => chooseFor("2"), { id: "for-two" })}
  </div>`;
