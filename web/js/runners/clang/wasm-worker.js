// The sandbox's worker for compiled C and C++.

import { serve } from "../serve.js";
import { load } from "./execution.js";

serve(() => load);
