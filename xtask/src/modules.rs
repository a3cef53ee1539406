//! Rust to wasm, and wasm to the bindings in `www/generated/`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::{Bindgen, EncodeInto};

use crate::build::Mode;
use crate::setup::WASM_TARGET;
use crate::shell::{output, run_with};

const MODULES: [&str; 3] = ["engine", "element", "page"];
const INPUTS: [&str; 5] = ["src", "Cargo.toml", "Cargo.lock", ".cargo", "xtask/src/modules.rs"];

pub fn generate(mode: Mode) -> Result<()> {
    let digest = digest_of_inputs()?;
    for module in MODULES {
        // One compilation with every feature can stand in for all three.
        let features = if mode == Mode::Dev { "engine,page" } else { module };
        // Cargo gives each feature's wasm the same name, so it alone would compile all every time.
        let kept = target_folder().join("modules").join(features);
        let stamp = kept.with_extension("digest");
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&digest) || !kept.is_dir() {
            bind(&compile(features, mode)?, &kept)?;
            fs::write(stamp, &digest)?;
        }
        let generated = Path::new("www/generated").join(module);
        fs::create_dir_all(&generated)?;
        for name in ["core.js", "core.d.ts", "core_bg.wasm"] {
            fs::copy(kept.join(name), generated.join(name))?;
        }
    }
    Ok(())
}

fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from)
}

fn compile(features: &str, mode: Mode) -> Result<PathBuf> {
    let (options, folder, flags) = match mode {
        Mode::Release => ("--profile wasm", "wasm", path_remappings()?),
        // Unoptimised searches are too slow to watch.
        Mode::Dev => ("-- -C opt-level=1 -C debug-assertions -C debuginfo=0", "debug", Vec::new()),
    };
    run_with(
        &format!(
            "cargo rustc --quiet --lib --crate-type cdylib --target {WASM_TARGET} \
             --no-default-features --features {features} {options}"
        ),
        &[("CARGO_ENCODED_RUSTFLAGS", &flags.join("\x1f"))],
    )?;
    Ok(target_folder().join(WASM_TARGET).join(folder).join("knight_moves.wasm"))
}

/// Each place that can panic names its source file, which would tell where the wasm was built.
fn path_remappings() -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("Cargo's home folder is unknown; set CARGO_HOME")?;
    let registries = cargo_home.join("registry").join("src").read_dir().into_iter().flatten();
    let mut folders = registries.flatten().map(|registry| registry.path()).collect::<Vec<_>>();
    folders.extend(output("rustc --print sysroot").map(PathBuf::from));
    folders.sort();
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

fn bind(wasm: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .encode_into(EncodeInto::Always)
        .omit_default_module_path(true)
        .generate(folder)
}

fn digest_of_inputs() -> Result<String> {
    let mut hasher = DefaultHasher::new();
    output("rustc --version").hash(&mut hasher);
    INPUTS.iter().try_for_each(|input| hash_files(Path::new(input), &mut hasher))?;
    Ok(hasher.finish().to_string())
}

fn hash_files(path: &Path, hasher: &mut DefaultHasher) -> Result<()> {
    if path.is_file() {
        (path, fs::read(path)?).hash(hasher);
        return Ok(());
    }
    let mut children: Vec<_> = path.read_dir()?.flatten().map(|child| child.path()).collect();
    children.sort();
    children.iter().try_for_each(|child| hash_files(child, hasher))
}
