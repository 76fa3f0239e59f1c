package sirocco.core.session;

/**
 * How a game is opened to the LAN.
 *
 * @param bind the address to listen on, or empty for every interface
 * @param port the UDP port, or zero for any free one
 * @param password what joiners must know, or empty
 * @param seatsPerAddress the most people from one address, or zero for any number
 */
public record Hosting(String serverName, String bind, int port, String password, int seatsPerAddress) {
    public static final int DEFAULT_PORT = 28120;

    public Hosting(String serverName, String bind, int port, String password) {
        this(serverName, bind, port, password, 0);
    }
}
