/** Draws the sky with its clouds, sun, moon and stars, and keeps the maps of it that light and haze are read from. */
package sirocco.render.sky;
