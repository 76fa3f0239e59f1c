/** What the objective rows look like in the street: zones' and teams' flags, the bomb and its sites. */
package sirocco.fx.objective;
