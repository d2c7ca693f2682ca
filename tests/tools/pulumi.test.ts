import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compiled } from "../../tools/compile";
import { ROOT } from "../../tools/paths";
import { run, succeeded } from "../../tools/process";
import { supplyMissingHosts } from "../../tools/pulumi/supply";

describe("the offline Pulumi", () => {
  let folder: string;
  beforeEach(() => (folder = mkdtempSync(path.join(tmpdir(), "steady-state-"))));
  afterEach(() => rmSync(folder, { recursive: true }));

  /** Puts a fake program on PATH. In its code, `install(folder)` leaves a `pulumi` in folder/bin. */
  function fake(name: string, code = "") {
    const install = `const install = (at) => {
      require("fs").mkdirSync(at + "/bin", { recursive: true });
      require("fs").writeFileSync(at + "/bin/pulumi", "");
    };`;
    mkdirSync(path.join(folder, "bin"), { recursive: true });
    writeFileSync(path.join(folder, "bin", name), `#!${process.execPath}\n${install}\n${code}`, { mode: 0o755 });
  }

  describe("takes the CLI", () => {
    async function found() {
      const module = JSON.stringify(compiled(path.join(ROOT, "tools/pulumi/find-cli.ts")));
      const env = { PATH: path.join(folder, "bin"), XDG_CACHE_HOME: path.join(folder, "cache") };
      const { stdout } = succeeded(
        await run(process.execPath, ["-e", `require(${module}).findCli().then(console.log)`], { env }),
      );
      return path.relative(folder, stdout.trim());
    }
    const fakeMicromamba = () => fake("micromamba", `install(process.argv[process.argv.indexOf("--prefix") + 1]);`);
    beforeEach(() => fake("npm", `install(process.env.PULUMI_HOME + "/versions/3.9.9"); console.log("v3.9.9");`));

    it("from PATH first", async () => {
      fakeMicromamba();
      fake("pulumi");
      assert.equal(await found(), "bin/pulumi");
    });

    it("else from conda-forge", async () => {
      fakeMicromamba();
      assert.match(await found(), /^cache\/steady-state\/pulumi-\w+\/bin\/pulumi$/);
    });

    it("else from the makers' npm package", async () => {
      assert.equal(await found(), "cache/steady-state/pulumi-from-npm/versions/3.9.9/bin/pulumi");
    });
  });

  describe("supplies", () => {
    // The machine's own Pulumi must not be found.
    const { PATH } = process.env;
    beforeEach(() => (process.env.PATH = path.join(folder, "elsewhere")));
    afterEach(() => (process.env.PATH = PATH));

    function supplied(...besideCli: string[]) {
      for (const name of ["pulumi", ...besideCli]) fake(name);
      supplyMissingHosts(folder, path.join(folder, "bin/pulumi"));
      const plugins = path.join(folder, "plugins");
      return existsSync(plugins) ? readdirSync(plugins).map((name) => name.split("-")[0]) : [];
    }

    it("both hosts to a bare CLI", () => assert.deepEqual(supplied(), ["analyzer", "language"]));
    it("only the one that is missing", () => assert.deepEqual(supplied("pulumi-language-nodejs"), ["analyzer"]));
    it("a link to a host that is elsewhere on PATH", () => {
      const host = path.join(folder, "elsewhere/pulumi-language-nodejs");
      mkdirSync(path.dirname(host));
      writeFileSync(host, "");
      supplied();
      assert.equal(readlinkSync(path.join(folder, "plugins/language-nodejs-v0.0.1/pulumi-language-nodejs")), host);
    });
    it("none to an official install", () => {
      assert.deepEqual(supplied("pulumi-language-nodejs", "pulumi-analyzer-policy"), []);
    });
  });
});
