// `make desktop`: builds the screensaver for Windows and for Linux, and packs it for download.
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { logo } from "./app.ts";
import { generateDescription } from "./description.ts";
import { buildHelper } from "./helper.ts";
import { cratesIn, notices } from "./notices.ts";
import { DOWNLOADS, ROOT, run, TARGET, WITHOUT_MACHINE_PATHS } from "./paths.ts";

const PACKAGE = "immigration-desktop";
const WINDOWS = "x86_64-pc-windows-gnu";
const LINUX = run("rustc", ["--print=host-tuple"]).trim();
/** The program opens these as it needs them, so no tool can find them in it. */
const LIBRARIES = "libx11-6, libx11-xcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0, libwayland-client0";
/** The painter's byte shuffles need SSSE3, which x86-64 processors have had since 2011. */
const PROCESSOR = "-Ctarget-cpu=x86-64-v2";

function compile(target: string, file: string): string {
  const flags = [
    WITHOUT_MACHINE_PATHS,
    `--remap-path-prefix=${TARGET}=target`,
    ...(target.startsWith("x86_64") ? [PROCESSOR] : []),
  ];
  const config = `--config=target.${target}.rustflags=${JSON.stringify(flags)}`;
  run("cargo", ["build", "--locked", `--package=${PACKAGE}`, `--target=${target}`, "--profile=desktop", config]);
  return join(TARGET, target, "desktop", file);
}

/** Fills a new folder with some files, and gives it. */
function folderOf(name: string, files: Record<string, string | Uint8Array>): string {
  const folder = join(TARGET, "packages", name);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: typeof content === "string" ? 0o644 : 0o755 });
  }
  return folder;
}

function control(program: string): string {
  const version = run(program, ["--version"]).trim().split(" ")[1];
  const needed = readFileSync(program, "latin1").match(/(?<=GLIBC_2\.)\d+/g) ?? [];
  return `Package: immigration
Version: ${version}
Architecture: ${run("dpkg", ["--print-architecture"]).trim()}
Maintainer: Immigration
Section: x11
Priority: optional
Depends: libc6 (>= 2.${Math.max(...needed.map(Number))}), libgcc-s1, ${LIBRARIES}, fonts-dejavu-core
Recommends: libegl1, libwayland-egl1
Suggests: xscreensaver
Description: screensaver in which colours fight for ground
 It plays Conway's Life in rival colours, over every monitor or in XScreenSaver.
`;
}

buildHelper();
const [palette] = generateDescription().palettes;
const [program, screensaver] = [compile(LINUX, "immigration"), compile(WINDOWS, "immigration.exe")];
const credits = notices(cratesIn(PACKAGE, [LINUX, WINDOWS]));
const licences = `${readFileSync(join(ROOT, "LICENSE"), "utf8")}\n${credits}`;
const controls = run(program, ["--xscreensaver-xml"]);

rmSync(DOWNLOADS, { recursive: true, force: true });
mkdirSync(DOWNLOADS, { recursive: true });
cpSync(screensaver, join(DOWNLOADS, "Immigration.scr"));
writeFileSync(join(DOWNLOADS, "notices.txt"), licences);

const loose = { immigration: readFileSync(program), "immigration.xml": controls, "immigration-notices.txt": licences };
const archive = join(DOWNLOADS, "immigration.tar.gz");
run("tar", ["-czf", archive, "--owner=0", "--group=0", "-C", folderOf("tar", loose), ...Object.keys(loose)]);

const tree = folderOf("deb", {
  "DEBIAN/control": control(program),
  "usr/bin/immigration": readFileSync(program),
  "usr/share/applications/immigration.desktop": readFileSync(
    join(ROOT, "crates", PACKAGE, "linux/immigration.desktop"),
    "utf8",
  ),
  "usr/share/icons/hicolor/scalable/apps/immigration.svg": logo(palette, palette.background),
  "usr/share/xscreensaver/config/immigration.xml": controls,
  "usr/share/doc/immigration/copyright": licences,
});
mkdirSync(join(tree, "usr/libexec/xscreensaver"), { recursive: true });
symlinkSync("../../bin/immigration", join(tree, "usr/libexec/xscreensaver/immigration"));
run("dpkg-deb", ["--build", "--root-owner-group", "-Zxz", tree, join(DOWNLOADS, "immigration.deb")]);
