/**
 * Measures the bots and draws where they go. It watches matches from outside, through their state and events, and takes
 * no bot's word for anything.
 */
package sirocco.tools.bots;
