interface Window {
  rig: ReturnType<typeof import("./in-page.js").rig>;
}
