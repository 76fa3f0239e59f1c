/** The panes of a level's windows, which are seen through and break. */
package sirocco.render.glass;
