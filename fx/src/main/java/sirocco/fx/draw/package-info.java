/** How figures reach the renderer: mesh handles and the keys of draws. It touches only the bus and the scene. */
package sirocco.fx.draw;
