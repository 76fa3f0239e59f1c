/**
 * Re-runs a match and reports how each player aimed, for hosts who suspect cheating. It only reads the simulation, and
 * it offers evidence, not verdicts.
 */
package sirocco.tools.review;
