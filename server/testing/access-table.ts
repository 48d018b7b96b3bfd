// Who may do what with the default grants. `access.test.ts` fails on an entity, route or command that is not here.

/** `office` includes admins, `staff` also the cellar, `users` everyone who is logged in, and `owner` is the buyer and the office. */
type Who = 'all' | 'users' | 'staff' | 'office' | 'owner' | 'admin' | 'nobody';

function byName<Value>(groups: [Value, string][]): Record<string, Value> {
  return Object.fromEntries(
    groups.flatMap(([value, names]) => names.split(/,\s*/).map((name) => [name.trim(), value])),
  );
}

export const ENTITIES = byName<[reads: Who, holds: Who, adds: Who, changes: Who, deletes: Who]>([
  // The office's everyday records.
  [
    ['office', 'office', 'office', 'office', 'office'],
    `file, gallery, download_list, page, component, entry, event, person, place, message, lot_choice,
    document_draft, document_dossier, mail_template, customer, item, label, factor, vendor, vendor_order,
    shop_account, shop_coupon, shop_voucher, shop_voucher_template, shop_pricerequest, shop_affiliate`,
  ],
  // Booking and sharing.
  [['office', 'office', 'office', 'office', 'office'], 'booking, booking_service'],
  [['office', 'office', 'office', 'office', 'nobody'], 'booking_settings'],
  [['office', 'office', 'nobody', 'nobody', 'nobody'], 'social_post'],
  // What is on sale.
  [['all', 'office', 'office', 'office', 'office'], 'shop_product, shop_productgroup, shop_color'],
  [['owner', 'office', 'nobody', 'nobody', 'nobody'], 'shop_order'],
  // Written once.
  [
    ['office', 'office', 'office', 'nobody', 'nobody'],
    'stock_movement, goods_receipt, shop_voucher_picture, shop_affiliate_payout',
  ],
  [['office', 'office', 'admin', 'nobody', 'nobody'], 'letterhead_logo'],
  [['staff', 'staff', 'staff', 'nobody', 'nobody'], 'production_entry, export_note'],
  // Written by the server alone.
  [
    ['office', 'office', 'nobody', 'nobody', 'nobody'],
    `issued_document, document_event, document_flag, document_notification, number_series, running_number, mail,
    vat_id_check, live_page, page_revision, price_history, withdrawal, stripe_charge, shop_voucher_redemption, shop_referral`,
  ],
  [['staff', 'staff', 'nobody', 'nobody', 'nobody'], 'production_order, conflict, command'],
  // It has the readers of what it is about, here an order.
  [['office', 'staff', 'nobody', 'nobody', 'nobody'], 'notification'],
  [['admin', 'admin', 'nobody', 'nobody', 'nobody'], 'user, device, audit_entry, quarantined_work, wine_label'],
  // The bug tracker and sports. A report that is handed in has the readers of the bugs, for the moment that it exists.
  [
    ['office', 'office', 'office', 'office', 'office'],
    'bug, bug_comment, bug_milestone, sports_club, sports_team, sports_person',
  ],
  [['office', 'office', 'nobody', 'nobody', 'nobody'], 'bug_history'],
  [['staff', 'staff', 'staff', 'nobody', 'nobody'], 'bug_hand_in'],
  [['staff', 'staff', 'nobody', 'nobody', 'nobody'], 'bug_receipt'],
  [['staff', 'staff', 'admin', 'admin', 'nobody'], 'bug_settings'],
  // The books.
  [['office', 'office', 'office', 'nobody', 'nobody'], 'payment'],
  [['office', 'office', 'office', 'office', 'office'], 'opening_item'],
  [['office', 'office', 'office', 'office', 'nobody'], 'books_settings, reminder_settings'],
  [['office', 'office', 'nobody', 'nobody', 'nobody'], 'closed_period, bank_transaction, reminder'],
  [['admin', 'admin', 'admin', 'admin', 'nobody'], 'backup_settings'],
  [['office', 'office', 'nobody', 'nobody', 'nobody'], 'restore'],
  // The cellar's.
  [['staff', 'staff', 'staff', 'staff', 'staff'], 'resource, production_plan'],
  // Settings.
  [['office', 'office', 'admin', 'admin', 'nobody'], 'config, site_settings, form_settings, order_settings, quota'],
  [['staff', 'staff', 'admin', 'admin', 'nobody'], 'system_settings, access_rules'],
  [['admin', 'admin', 'admin', 'admin', 'nobody'], 'mail_settings'],
  [['office', 'office', 'office', 'office', 'office'], 'newsletter_subscriber, newsletter_list, newsletter_template'],
  [['office', 'office', 'office', 'office', 'nobody'], 'newsletter_settings'],
  [['office', 'office', 'nobody', 'nobody', 'nobody'], 'newsletter_consent, newsletter_sending'],
]);

export const COMMANDS = byName<Who>([
  ['office', 'social.share_entry, social.share_event, social.share_product, social.retry'],
  [
    'admin',
    `user.set_access, user.change, user.block, user.invite, user.drop_second_factor, user.remove,
    device.rename, device.revoke, quarantined_work.review, number_series.grant, number_series.close, mail.send_test`,
  ],
  [
    'office',
    `shop_order.change_state, shop_order.add_note, shop_order.book_payment, shop_order.correct_address, shop_order.refund,
    shop_order.invoice, shop_order.set_tags, shop_order.settle_flag, shop_order.settle_refund, shop_order.take,
    shop_voucher.redeem, shop_voucher.undo_redemption, shop_voucher.send,
    document.issue, document.send_mail, document.change_state, document_flag.settle, vendor_order.send_mail,
    vat_id_check.ask, page.publish, page.withdraw, message.reply, mail.retry, mail.drop`,
  ],
  [
    'office',
    `books.close_period, reminder.send, bank_transaction.book, bank_transaction.link, bank_transaction.refund,
    bank_transaction.take_back, bank_transaction.set_aside, bank_transaction.reopen`,
  ],
  ['admin', 'books.reopen_period'],
  // Its handler checks the right to change what the conflict is about.
  ['staff', 'conflict.close'],
  [
    'office',
    `newsletter_subscriber.invite, newsletter_subscriber.unsubscribe, newsletter_template.send,
    newsletter_template.send_test, newsletter_sending.pause, newsletter_sending.resume, newsletter_sending.cancel`,
  ],
]);

/** Each of the methods with each of the paths, in which `*` stands for each of the names. */
const each = (methods: string, paths: string, names = '*'): string =>
  names
    .split(' ')
    .flatMap((name) => paths.replaceAll('*', name).split(/\s+/))
    .flatMap((path) => methods.split(' ').map((method) => `${method} ${path}`))
    .join(', ');

const MASTER_DATA = 'customer vendor item label factor address contact';
const FURTHER_ADDRESSES = [
  'invoice/item system_templates invoice_notification /api/v1/invoice/invoice /api/v1/invoice/label /api/v1/invoice/vendor',
  MASTER_DATA.replace(/\w+/g, '/api/v1/invoice/masterdata/$&'),
].join(' ');

const ROUTE_GROUPS: [Who, string][] = [
  // For other programs.
  [
    'all',
    `GET /api/openapi.json, GET invoice/getPageDataLogin, POST invoice/getPageDataLogin,
    POST /api/v1/shop/getPageDataLandingPage, POST /api/v1/shop/getPageDataProduct`,
  ],
  ['staff', 'GET /api/v1/socket, POST registertab, GET /api/pageData/system_filelock, POST freeFileLock'],
  ['office', 'PUT invoice, DELETE invoice, POST batch/invoice, POST search/invoice, GET /api/v1/shop_order_dashboard'],
  ['office', each('GET POST PUT DELETE', '*', FURTHER_ADDRESSES)],
  ['office', each('GET PUT DELETE', '*/:id', FURTHER_ADDRESSES)],
  ['office', each('POST', '/api/v1/invoice/search/*', MASTER_DATA)],
  ['office', each('POST', 'batch/*', 'invoice/item system_templates invoice_notification')],
  ['office', each('POST', '/api/v1/batch/invoice/*', 'invoice label vendor')],
  ['office', each('POST', '/api/v1/batch/invoice/masterdata/*', 'customer vendor item label factor')],
  [
    'office',
    each(
      'GET POST',
      `invoice/getData invoice/getDashboardData invoice/getUniqueCustomerId /api/v1/invoice/calcDashboard
      /api/v1/pageData/invoice/masterdata`,
    ),
  ],
  [
    'office',
    each(
      'GET POST',
      '/api/v1/shop/getPageData*',
      'CouponBrowser OrderBrowse OrderEdit ProductBrowser ProductEdit ProductGroupsBrowser CustomerEdit',
    ),
  ],
  [
    'office',
    each(
      'GET POST',
      '/api/pageData/invoice/*/browse /api/pageData/invoice/*/edit',
      'customer delivery factor invoice item label offer order template vendor vendor_order',
    ),
  ],
  [
    'admin',
    `GET /api/v1/tokens, POST /api/v1/tokens, DELETE /api/v1/tokens/:id, POST config_test_mailbox,
    DELETE auth, POST batch/auth, POST search/auth, POST auth/getData, POST /api/v1/auth/getDataUserBrowser`,
  ],
  ['all', 'GET sports/portrait/:id'],
  ['staff', 'POST system_bugtracker'],
  [
    'office',
    `GET system_bugtracker, PUT system_bugtracker{/:id}, DELETE system_bugtracker{/:id},
    POST /api/v1/system_bugtracker/getPageData, GET /api/v1/system_bugtracker/milestones`,
  ],
  // The website and the shop.
  [
    'all',
    `GET /{*path}, POST /{*path}, GET /robots.txt, GET /sitemap.xml, GET /healthz, GET /api/v1/about,
    GET /news/:slug, GET /events/:slug, GET /events/:slug/event.ics, GET /events.ics,
    GET /e/:key, GET /en/e/:key, GET /e/:key/de, GET /e/:key/en,
    GET /shop, GET /shop/group/:slug, GET /shop/:slug, GET /shop/pdf/preisliste.pdf, GET /shop/pdf/:id/datenblatt.pdf,
    POST /shop/voucher/preview, POST shop/voucher/preview, POST shop/voucher/verify, POST shop_coupon/validate,
    GET shop/specials, GET shop/getpagespecials, POST shop/search, GET shop_countries,
    POST batch/shop_product, POST batch/shop_productgroup, GET download/:id{/:gridref},
    GET forms/:form, POST forms/contact, POST forms/job{s}, POST message, GET /withdrawal, POST /withdrawal`,
  ],
  // Booking, where a guest's own page takes a signature, and marketing.
  ['all', 'GET /booking, GET /booking/:slug, POST /booking/:slug, GET /booking/own, POST /booking/own'],
  ['office', 'GET analytics, POST analytics, POST batch/analytics, GET social/connection'],
  // A visitor's own cart and lists.
  [
    'all',
    `GET /cart, POST /cart, GET shop/cart, PUT shop/cart, POST shop_order,
    GET /checkout, GET /checkout/details, POST /checkout/details, GET /checkout/delivery, POST /checkout/delivery,
    GET /checkout/payment, POST /checkout/payment, GET /checkout/summary, POST /checkout/summary,
    GET /shop/favorites, POST /shop/favorites, GET shop/cart_favorites, PUT shop/cart_favorites,
    GET /shop/request, POST /shop/request, GET /shop/request/sent,
    GET shop/cart_pricerequest, PUT shop/cart_pricerequest, POST shop/shop_pricerequest`,
  ],
  // The way in, and the back office's files, which hold no data.
  [
    'all',
    `GET /Login, POST /Login, POST /Logout, POST auth/login, GET auth/logout, POST auth/logout, GET auth/getLoggedInState,
    GET /signup, POST /signup, POST auth/signup, POST shop/signup, POST auth/checkPasswordStrength,
    POST auth/requestPasswordReset, POST shop/requestPasswordReset, POST shop/request2FAReset,
    GET /service-worker.js, GET /admincenter/index.html, GET /admincenter/manifest.webmanifest, GET /admincenter/{*path}`,
  ],
  // No login opens these, but a signature, a token or a device's secret. Their own tests try wrong ones.
  [
    'all',
    `GET /verify, POST /verify, POST auth/verify, GET /resetpassword, POST /resetpassword, POST auth/resetPassword,
    GET /reset2FA, POST /reset2FA, POST auth/reset2FA,
    GET /order/:id, GET /order/:id/document, POST /order/:id/again, GET /pay/:id, GET /pay/:id/return, POST /pay/:id,
    POST /pay/demo, GET shop/webhook/pollSourceStatus, POST shop/webhook/stripe, GET /api/v1/resource/:id/feed/:secret.ics,
    POST /api/v1/sync/exchange, POST /api/v1/sync/return, PUT /api/v1/file/handover/:hash`,
  ],
  ['nobody', 'POST setup'],
  [
    'users',
    `PUT auth, POST auth/changePassword, POST auth/changeEmail, POST auth/enable2FA, POST auth/verify2FA, POST auth/disable2FA,
    GET auth/sessions, DELETE auth/sessions/:id, DELETE auth/devices/:id,
    GET /account, POST /account, GET /account/orders, GET /account/security, POST /account/security,
    GET /account/data, POST /account/data, GET /account/addresses, GET /account/addresses/add, POST /account/addresses/add,
    GET /account/addresses/:uuid, POST /account/addresses/:uuid`,
  ],
  [
    'staff',
    `GET /api/v1/sync/stream, POST /api/v1/sync/lock, GET auth/getAvailableGroups,
    GET push, PUT push, DELETE push, PUT notifications/read,
    GET invoice/getCalendarRange, POST invoice/getCalendarRange, GET invoice/getCalendarData, POST invoice/getCalendarData,
    GET invoice/ordersByResource, POST invoice/ordersByResource, GET invoice/printProductionPlan, POST invoice/printProductionPlan,
    GET /api/v1/resource/:id/feed, POST /api/v1/resource/:id/feed, DELETE /api/v1/resource/:id/feed`,
  ],
  // Files and pages.
  [
    'office',
    `POST /api/v1/file/upload, PUT /api/v1/file/content/:hash, GET /api/v1/file/content/:hash, GET /api/v1/file/content/:hash/:width,
    POST /api/v1/file/getDataFileBrowser, POST /api/v1/file/getDataGalleryBrowser, POST search/file, POST batch/file,
    POST rotate, POST crop, GET quota{/:id}, POST page/:id/publish, POST page/:id/withdraw`,
  ],
  // The books.
  [
    'office',
    `GET /api/v1/books/open-items, GET /api/v1/books/statement/:id, GET /api/v1/books/report, GET /api/v1/books/bmd,
    GET /api/v1/books/datev, GET /api/v1/books/package, GET /api/v1/books/unsynced, POST /api/v1/books/close,
    POST payment/:id/reverse, POST /api/v1/import/bank, GET invoice/:id/einvoice`,
  ],
  ['admin', 'GET backups, POST backups, GET backups/:name, DELETE backups/:name, GET last_numbers, POST last_numbers'],
  // Orders, money and stock.
  [
    'office',
    `GET /api/v1/shop_order/:id, POST /api/v1/shop_order/take, POST shop/markPayed, POST shop/markShipped, POST shop/markReady,
    POST /api/v1/shop_order/cancel, POST /api/v1/shop_order/payment, POST /api/v1/shop_order/refund,
    POST /api/v1/shop_order/settleRefund, POST /api/v1/shop_order/address, POST /api/v1/shop_order/note,
    POST /api/v1/shop_order/tags,
    POST /api/v1/shop_order/settleFlag, POST /api/v1/shop_calcdashboard, GET shop/affiliates, GET shop/affiliates/:id/statement,
    GET shop/stripe, GET shop/balance, GET shop/payouts, GET shop/charges, GET shop/transactions,
    GET /api/v1/shop/getPageDataPayoutsBrowser, GET shop_voucher/:id/pdf, POST shop_voucher/:id/redeem, POST shop_voucher/:id/send,
    GET /api/v1/stock, GET /api/v1/stock/lot/:lot,
    GET invoice, POST invoice, GET invoice/:id, PUT invoice/:id, DELETE invoice/:id, POST invoice/issue, POST invoice/print,
    POST invoice/sendMail, POST invoice/createInstallmentReceipt,
    POST /api/v1/invoice/convert, POST /api/v1/invoice/cancelOrRestore`,
  ],
  [
    'admin',
    `GET auth, POST auth, GET auth/:id, PUT auth/:id, DELETE auth/:id, GET auth/activity, POST auth/setPassword,
    GET /api/v1/sync/devices, GET setup, GET secrets/:name, PUT secrets/:name, GET mail/:id/link,
    POST privacy/find, POST privacy/export, POST privacy/erase, PUT quota{/:id}, POST invoice/createFromUserData`,
  ],
  [
    'all',
    `GET /newsletter, POST /newsletter, GET /newsletter/thanks, POST /newsletter/confirm, GET /newsletter/open,
    GET /newsletter/click, POST /newsletter/unsubscribe, POST /en/newsletter/unsubscribe`,
  ],
  ['users', 'GET /account/newsletter, POST /account/newsletter'],
  [
    'office',
    `POST newsletter_template/:id/send, POST newsletter_template/:id/test, POST newsletter_sending/:id/pause,
    POST newsletter_sending/:id/resume, POST newsletter_sending/:id/cancel, GET newsletter_sending/:id/troubles,
    POST /api/v1/import/subscribers, POST /api/v1/import/products, POST /api/v1/import/customers,
    POST /api/v1/import/invoices, GET /api/v1/import/runs, POST /api/v1/import/undo`,
  ],
];

/** Who gets past the door with an empty request. A path without a leading slash is under `/api/v0/`. */
export const ROUTES = byName(
  ROUTE_GROUPS.map(([who, routes]): [Who, string] => [who, routes.replace(/([A-Z]{3,6}) (?!\/)/g, '$1 /api/v0/')]),
);
