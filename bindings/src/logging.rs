/// Sends `log` to the platform's own log. A second call changes nothing.
pub(crate) fn start() {
    #[cfg(target_os = "android")]
    android_logger::init_once(
        android_logger::Config::default()
            .with_tag("baghchal")
            .with_max_level(log::LevelFilter::Info),
    );
    #[cfg(all(target_vendor = "apple", feature = "oslog"))]
    oslog::OsLogger::new("app.baghchal").level_filter(log::LevelFilter::Info).init().ok();
}
