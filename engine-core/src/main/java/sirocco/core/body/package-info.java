/** The size and the hit shapes of a soldier, in integers. Logic tests shots against them and presentation fits its figures to them. */
package sirocco.core.body;
