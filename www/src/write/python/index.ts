// The harness's files, by their names as modules.

import given from "./given.py";
import guard from "./guard.py";
import habits from "./habits.py";
import harness from "./harness.py";
import history from "./history.py";
import recorder from "./recorder.py";
import sight from "./sight.py";
import source from "./source.py";
import surroundings from "./surroundings.py";
import trouble from "./trouble.py";
import values from "./values.py";

export const MODULES = {
  given,
  guard,
  habits,
  harness,
  history,
  recorder,
  sight,
  source,
  surroundings,
  trouble,
  values,
};
