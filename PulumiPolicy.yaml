description: Finds AWS programs that will never settle, and says what to change.
runtime: nodejs
