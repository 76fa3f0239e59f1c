/**
 * The bots' map: a lattice of places to stand, patches of it to plan over, and the search for routes. It is surveyed
 * once through physics queries and knows nothing of any match.
 */
package sirocco.ai.ground;
