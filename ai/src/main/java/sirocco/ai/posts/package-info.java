/**
 * Where a bot stands and which way it looks: cover, posts, a place by a team-mate, and keeping watch. Tactics use these,
 * and they know nothing of tactics.
 */
package sirocco.ai.posts;
