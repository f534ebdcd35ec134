// Reloads the page once `nimbers serve` has rebuilt the site.
{
  const built = document.currentScript?.dataset.version;

  /** @returns {Promise<void>} */
  const look = async () => {
    try {
      const newest = document.hidden ? built : await (await fetch("/.nimbers/version")).text();
      if (newest !== built) return location.reload();
    } catch {
      // The server has stopped, and may be back.
    }
    setTimeout(look, 400);
  };

  look();
}
