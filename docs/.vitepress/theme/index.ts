/// <reference types="vitepress/client" />
import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme-without-fonts";
import { h } from "vue";
import links from "../../pictures/links.svg";
import "./style.css";

const alt = "The words of a Spanish sentence, linked to those of its English translation";

export default {
  extends: DefaultTheme,
  Layout: () =>
    h(DefaultTheme.Layout, null, {
      "home-hero-image": () => h("img", { class: "hero-picture", src: links, alt }),
    }),
} satisfies Theme;
