// Model-written, from how translators word these things and not from the finders' own lists.

type Rewrite = readonly [pattern: RegExp, replacement: string];

/** Ways to lose a negation. The first that applies is used. */
export const UNNEGATIONS: Readonly<Record<string, readonly Rewrite[]>> = {
  en: [
    [/\b(can)(?:not|['’]t)\b/i, "$1"],
    [/\bdo(?: not|n['’]t) /i, ""],
    [/ not\b|(?<!wo)n['’]t\b|\bnever /i, ""],
    [/\bno (?=\p{L})/iu, ""],
    [/\bwithout\b/i, "with"],
  ],
  de: [
    [/ nicht\b(?! mehr)|\bnicht (mehr )?|\bnie(mals)? /i, ""],
    [/\bk(ein(e[nmrs]?)?)\b/i, "$1"],
    [/\bohne\b/i, "mit"],
  ],
  es: [
    [/\b(no|nunca) (?!.*\b(ning[uú]n|nada))/i, ""],
    [/\bsin\b/i, "con"],
    [/\bim(posible)/i, "$1"],
  ],
  fr: [
    [/\b(?:ne |n['’])((?:\S+ ){0,3}?)(?:pas|jamais|plus)\b ?/i, "$1"],
    [/\bauc(une?)\b(?!.*\bn[e'’])/i, "$1"],
    [/\bsans\b/i, "avec"],
    [/\bim(possible)/i, "$1"],
    [/\bnon /i, ""],
  ],
  ru: [
    [/(?<!\p{L})не /iu, ""],
    [/(?<!\p{L})нет /iu, "есть "],
    [/не(возможно)/i, "$1"],
    [/нельзя/i, "можно"],
    [/(?<!\p{L})без /iu, "с "],
  ],
  ja: [
    [/ませんでした/, "ました"],
    [/ではありません/, "です"],
    [/ません/, "ます"],
    [/しないで/, "して"],
    [/しない/, "する"],
    [/(でき|てい|れ)ない/, "$1る"],
    [/なかった/, "た"],
    [/がない/, "がある"],
    [/なし/, "あり"],
  ],
  tr: [
    [/(?<=\p{L}{2})y?[ae]?m[ae](d[ıi]|m[ıi]ş)(?!\p{L})/u, "$1"],
    [/(?<=\p{L}{2})y?[ae]?m([ıiuü]yor)/u, "$1"],
    [/(?<=\p{L}{2})m[ae]y([ae]c[ae]k)/u, "$1"],
    [/(?<=\p{L}{2})(y?[ae])m[ae]z/u, "$1bilir"],
    [/ değil(dir)?/, ""],
    [/(?<!\p{L})yok(?!\p{L}| s| e)/u, "var"],
    [/(?<=\p{L}{3})m[ae](?=\.?$)/u, ""],
  ],
  it: [[/\bnon /i, ""]],
  nl: [[/ niet\b|\bniet |\bgeen /i, ""]],
  pl: [[/\bnie /i, ""]],
  pt: [[/\bnão /i, ""]],
  sv: [[/ inte\b|\binte /i, ""]],
  uk: [[/(?<!\p{L})не /iu, ""]],
  id: [[/\b(tidak|tak|jangan) /i, ""]],
  zh: [
    [/无法/, "可以"],
    [/不要|不(?=[能是会支存可显])|没(?=有)/, ""],
  ],
};

/** Starts of words, with a slash between two opposites. A dollar sign ends a whole word. */
export const OPPOSITES: Readonly<Record<string, string>> = {
  en: "enable/disable show/hide open/close start/stop add/remove next/previous first/last import/export upload/download lock/unlock connect/disconnect increase/decrease maximum/minimum before/after left/right top/bottom above/below input/output read/write allow/deny accept/reject include/exclude older/newer larger/smaller more/less valid/invalid visible/hidden ascending/descending undo/redo create/delete install/uninstall mount/unmount public/private local/remote success/failure always/never horizontal/vertical expand/collapse send/receive faster/slower light/dark long/short high/low old/new empty/full select/deselect encrypt/decrypt incoming/outgoing forward/backward pause/resume",
  de: "aktivier/deaktivier anzeigen/verbergen einblenden/ausblenden öffnen/schließen geöffnet/geschlossen starten/beenden hinzufügen/entfernen hinzugefügt/entfernt nächste/vorherige erste$/letzte$ import/export hochladen/herunterladen sperren/entsperren verbinden/trennen vergrößern/verkleinern erhöhen/verringern maximal/minimal links/rechts oben/unten eingabe/ausgabe lesen/schreiben erlauben/verbieten vor$/nach$ älter/neuer größer/kleiner mehr$/weniger$ gültig/ungültig aufsteigend/absteigend erstellen/löschen einhängen/aushängen öffentlich/privat immer/niemals senden/empfangen",
  es: "activa/desactiva habilita/deshabilita mostrar/ocultar abrir/cerrar iniciar/detener añadir/quitar agregar/eliminar siguiente/anterior primer/últim importa/exporta subir/descargar bloquea/desbloquea conecta/desconecta aumentar/reducir máxim/mínim antes/después izquierda/derecha arriba/abajo entrada/salida leer/escribir permitir/prohibir incluir/excluir mayor/menor más/menos ascendente/descendente crear/borrar montar/desmontar públic/privad siempre/nunca enviar/recibir",
  fr: "activ/désactiv afficher/masquer ouvrir/fermer démarrer/arrêter ajouter/supprimer suivant/précédent premi/derni import/export verrouill/déverrouill connect/déconnect augmenter/diminuer agrandir/réduire maxim/minim avant/après gauche/droite haut/bas entrée/sortie lire/écrire autoriser/interdire inclure/exclure ancien/nouveau croissant/décroissant créer/détruire monter/démonter public/privé toujours/jamais envoyer/recevoir",
  ru: "включ/отключ включ/выключ показать/скрыть показывать/скрывать откры/закры запустить/остановить добави/удали добавле/удале следующ/предыдущ перв/последн импорт/экспорт заблокир/разблокир подключ/отключ увелич/уменьш максим/миним перед$/после$ слева/справа влево/вправо вверх/вниз ввод/вывод чтени/запис разреш/запре больше/меньше стары/новы возрастани/убывани создать/удалить всегда/никогда отправ/получ начал/конц",
  ja: "有効/無効 表示する/隠す 表示/非表示 開く/閉じる 開始/停止 追加/削除 次の/前の 最初/最後 インポート/エクスポート アップロード/ダウンロード 接続/切断 拡大/縮小 最大/最小 左/右 上へ/下へ 入力/出力 読み込/書き込 許可/禁止 古い/新しい 大き/小さ 昇順/降順 作成/破棄 成功/失敗 送信/受信 先頭/末尾 水平/垂直",
  tr: "etkinleştir/devre_dışı_bırak göster/gizle aç/kapat başlat/durdur ekle/kaldır sonraki/önceki ilk/son içe/dışa büyüt/küçült artır/azalt azami/asgari en_fazla/en_az sol/sağ yukarı/aşağı üst/alt girdi/çıktı oku/yaz izin_ver/engelle eski/yeni büyük/küçük geçerli/geçersiz artan/azalan oluştur/sil başarılı/başarısız her_zaman/asla yatay/dikey",
};

/** Units that are taken for each other. A bar parts a unit's forms, which correspond by their order. */
export const UNITS: Readonly<Record<string, string>> = {
  de: "Sekunden|Sekunde Minuten|Minute Stunden|Stunde Tagen|Tage|Tag Wochen|Woche Monaten|Monate|Monat",
  es: "segundos|segundo minutos|minuto horas|hora días|día semanas|semana meses|mes",
  fr: "secondes|seconde minutes|minute heures|heure jours|jour semaines|semaine",
  ru: "секундах|секунды|секунду|секунда|секунд минутах|минуты|минуту|минута|минут часах|часа|час|час|часов днях|дня|день|день|дней",
  ja: "秒 分 時間 日",
  tr: "saniye dakika saat gün hafta",
};
export const DATA_UNITS = [
  "KB kB KiB Ko Kio КБ кБ КиБ",
  "MB MB MiB Mo Mio МБ МБ МиБ",
  "GB GB GiB Go Gio ГБ ГБ ГиБ",
];
