description: A team's own policies together with steady-state's.
runtime: nodejs
