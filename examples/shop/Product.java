package shop;

/** Something that the shop sells. Like every amount here, its price is in cents. */
public record Product(String code, long price, int grams, boolean fragile) {}
