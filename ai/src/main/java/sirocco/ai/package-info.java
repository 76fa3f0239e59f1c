/**
 * The bots, who run on the server and play through the same inputs as people. They read the match state and listen to
 * its events, but never write the one or draw from its generator.
 */
package sirocco.ai;
