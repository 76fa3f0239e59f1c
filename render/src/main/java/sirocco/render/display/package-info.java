/** Where frames go: the interface that a window fills, the window system, and the contexts that need no screen. It opens contexts and draws nothing. */
package sirocco.render.display;
