package shop;

public record Customer(String email, String country, boolean member) {
    private static final String HOME_COUNTRY = "NL";

    public boolean livesAbroad() {
        return !country.equals(HOME_COUNTRY);
    }
}
