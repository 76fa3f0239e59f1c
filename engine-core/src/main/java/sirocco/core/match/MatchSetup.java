package sirocco.core.match;

import sirocco.core.content.Content;
import sirocco.core.level.Level;

/** Everything but the inputs that a match's result depends on. */
public record MatchSetup(long seed, MatchRules rules, Content content, Level level) {}
