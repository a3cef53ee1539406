//! Rust to wasm, and wasm to the bindings in `www/generated/`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow};
use wasm_bindgen_cli_support::{Bindgen, EncodeInto};

use crate::mode::Mode;
use crate::setup::WASM_TARGET;
use crate::shell::{output, run, run_with};

/// Each is a Cargo feature.
pub const MODULES: [&str; 5] = ["editor", "figure", "judge-wasm", "grid-wasm", "engine"];
const INPUTS: [&str; 5] = ["src", "Cargo.toml", "Cargo.lock", ".cargo", "xtask/src/modules.rs"];
const STAMP: &str = "www/generated/digest";

pub fn generate(mode: Mode) -> Result<()> {
    // Cargo gives each feature's wasm the same name, so it alone would compile all every time.
    let digest = digest_of_inputs(mode)?;
    if fs::read_to_string(STAMP).is_ok_and(|stamp| stamp == digest) {
        return Ok(());
    }
    fs::create_dir_all("www/generated")?;
    fs::write(STAMP, "")?;
    match mode {
        Mode::Release => release()?,
        Mode::Dev => development()?,
    }
    Ok(fs::write(STAMP, digest)?)
}

/// Optimises each module while the next one compiles.
fn release() -> Result<()> {
    thread::scope(|scope| {
        let mut optimisers = Vec::new();
        for module in MODULES {
            bind(&compile(module, "wasm", &path_remappings()?)?, module)?;
            let wasm = format!("www/generated/{module}/core_bg.wasm");
            let line = format!("node node_modules/binaryen/bin/wasm-opt -Oz {wasm} -o {wasm}");
            optimisers.push(scope.spawn(move || run(&line)));
        }
        optimisers.into_iter().try_for_each(|each| each.join().map_err(|_| anyhow!("wasm-opt"))?)
    })
}

/// One compilation with every feature stands in for all the modules.
fn development() -> Result<()> {
    let [first, others @ ..] = MODULES;
    bind(&compile(&MODULES.join(","), "wasm-dev", &[])?, first)?;
    for other in others {
        fs::create_dir_all(folder_of(other))?;
        for name in ["core.js", "core.d.ts", "core_bg.wasm"] {
            fs::copy(folder_of(first).join(name), folder_of(other).join(name))?;
        }
    }
    Ok(())
}

fn folder_of(module: &str) -> PathBuf {
    Path::new("www/generated").join(module)
}

fn compile(features: &str, profile: &str, flags: &[String]) -> Result<PathBuf> {
    run_with(
        &format!(
            "cargo rustc --quiet --lib --crate-type cdylib --target {WASM_TARGET} \
             --no-default-features --features {features} --profile {profile}"
        ),
        &[("CARGO_ENCODED_RUSTFLAGS", &flags.join("\x1f"))],
    )?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    Ok(target.join(WASM_TARGET).join(profile).join("knight_moves.wasm"))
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

fn bind(wasm: &Path, module: &str) -> Result<()> {
    Bindgen::new()
        .input_path(wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .encode_into(EncodeInto::Always)
        .omit_default_module_path(true)
        .generate(folder_of(module))
}

fn digest_of_inputs(mode: Mode) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    (mode, output("rustc --version")).hash(&mut hasher);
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
