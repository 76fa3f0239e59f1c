/**
 * The bots of a match of waves: how each kind of enemy attacks, and how defenders hold ground, revive and shop. They
 * share the fighting tactics of {@link sirocco.ai.tactics}, which knows nothing of them.
 */
package sirocco.ai.waves;
