/**
 * One bot's senses and limbs: what it sees, hears and remembers, and how it aims, shoots and walks. All that it knows
 * of enemies comes through its senses, and all that it does leaves as one input a tick.
 */
package sirocco.ai.bot;
