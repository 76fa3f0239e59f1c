/**
 * Falling bodies and dropped guns, as balls joined by links and joint limits. They feel the level through swept balls,
 * and nothing in logic knows of them.
 */
package sirocco.fx.ragdoll;
