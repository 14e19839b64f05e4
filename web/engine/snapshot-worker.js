// Starts a Python of its own, stores its memory for later visits, and ends.

import { makeSnapshot } from "./python.js";
import { writeSnapshot } from "./snapshot.js";

makeSnapshot()
  .then(writeSnapshot)
  .catch(console.warn)
  .finally(() => self.close());
