/** The small things that move: spent cases, grenades, drops and the objectives' flags. They follow the snapshot and shots. */
package sirocco.fx.prop;
