// Makes the store, and the views that draw it.

import { loaded } from "./loading.js";
import { keepOffline } from "./offline/offline.js";
import { launch } from "./python/launch.js";
import { Python } from "./python/python.js";
import { Store } from "./state.js";
import { Documents } from "./storage/documents.js";
import { showAbout } from "./views/about.js";
import { showActivity } from "./views/activity.js";
import { firstShown, followAddress } from "./views/address.js";
import { showAnswers } from "./views/answers.js";
import { loadProblemTab, offerLibraries, offerProblemList } from "./views/any-problem.js";
import { followAttention } from "./views/attention.js";
import { showBoxes } from "./views/boxes/boxes.js";
import { offerClass } from "./views/class.js";
import { guardTexts } from "./views/guard.js";
import { showMessages } from "./views/messages.js";
import { showProof } from "./views/results/proof.js";
import { showTests } from "./views/results/test-table.js";
import { showVerdicts } from "./views/results/verdicts.js";
import { showTrickyTests } from "./views/tricky-tests.js";

const python = new Python(launch); // First, as it takes the longest.
const documents = new Documents(() => localStorage, new URL(".", location.href).pathname);
const store = new Store(firstShown(documents), python, documents, {
  languages: () => loaded(import("./runners/languages.js")),
  search: () => loaded(import("./runners/search.js")),
});

// In the order of drawing: the proof takes the room that the others leave, and only then is anything scrolled to.
const views = [
  showAbout,
  loadProblemTab,
  showTrickyTests,
  offerProblemList,
  offerLibraries,
  showBoxes,
  offerClass,
  showActivity,
  showMessages,
  showAnswers,
  showTests,
  showVerdicts,
  showProof,
  followAttention,
  followAddress,
];
for (const view of views) view(store);
keepOffline(python, guardTexts(store));
