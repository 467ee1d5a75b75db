/** @param {import("../room-page.js").RoomPage} _page */
export function openPreferences(_page) {}
