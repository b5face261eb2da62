package shop;

import java.util.HashMap;
import java.util.Map;

public class Stock {
    private final Map<Product, Integer> quantities = new HashMap<>();

    public int available(Product product) {
        return quantities.getOrDefault(product, 0);
    }

    public void add(Product product, int quantity) {
        quantities.merge(product, quantity, Integer::sum);
    }

    public void take(Product product, int quantity) {
        int remaining = available(product) - quantity;
        if (remaining < 0) {
            throw new IllegalStateException("Not enough " + product.code() + " in stock");
        }
        quantities.put(product, remaining);
    }
}
