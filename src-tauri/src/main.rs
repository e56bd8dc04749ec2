// No console window beside the app on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    {
        tune_webkit();
        stop_without_a_display();
    }
    senet_shell::run();
}

/// Tauri panics when GTK cannot start, so GTK is started here first.
#[cfg(target_os = "linux")]
fn stop_without_a_display() {
    if gtk::init().is_err() {
        eprintln!("Senet found no display for its window. To play in a browser, run scripts/web in Senet's source.");
        std::process::exit(1);
    }
}

/// A variable that is set already is left as it is.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn tune_webkit() {
    const SETTINGS: [(&str, &str); 2] = [
        // Small drawings like these take less work on the CPU, and a quarter less memory. Moving pieces are still
        // composited by the graphics card.
        ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"),
        // The page has no hot loop, so the optimising compiler would only take a core from the launch.
        ("JSC_useDFGJIT", "0"),
    ];
    for (variable, value) in SETTINGS.into_iter().filter(|(variable, _)| std::env::var_os(variable).is_none()) {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(variable, value) };
    }
}
