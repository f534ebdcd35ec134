mod live_pages;
mod scene;
