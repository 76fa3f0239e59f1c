package sirocco.core.match;

import sirocco.core.io.UserError;

/** A mode was asked for that the data files do not define. */
public final class UnknownMode extends UserError {
    private static final long serialVersionUID = 1;

    UnknownMode(String id, String known) {
        super("There is no mode '" + id + "'. Add it with --data, or choose from: " + known);
    }
}
