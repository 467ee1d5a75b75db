// Runs before anything is painted, and is no module, so that every browser fetches it. Until it
// marks the browser as able, the page shows only the message for old ones.

if (CSS.supports("(height: 1cqh) and (height: 1dvh) and selector(:has(a))")) {
  document.documentElement.className = "able";
  try {
    document.documentElement.className += ` ${localStorage.getItem("tapete.preferences") || ""}`;
  } catch (_refused) {
    // Preferences then last for one page.
  }
}
