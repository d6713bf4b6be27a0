// A small script that runs before the page's main one, so that Python loads while the editor is still on its way.

import { launchEarly } from "./launch.js";

launchEarly();
