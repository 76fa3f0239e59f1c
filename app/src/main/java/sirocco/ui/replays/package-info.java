/** The words and the picture of a replay in the menus' list. It reads only what the session has listed. */
package sirocco.ui.replays;
